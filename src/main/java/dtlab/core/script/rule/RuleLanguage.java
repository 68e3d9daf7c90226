package dtlab.core.script.rule;

import dtlab.core.script.Expr;
import dtlab.core.script.Language;
import dtlab.core.script.Statement;

/** The rule language, as the interpreter and the check see it. */
enum RuleLanguage implements Language {
    INSTANCE;

    @Override
    public String canonical(String name) {
        return Vocabulary.canonical(name);
    }

    @Override
    public String unqualified(String name) {
        return Vocabulary.withoutOwner(name);
    }

    @Override
    public boolean isDt(String name) {
        return Vocabulary.DT.contains(name);
    }

    @Override
    public String print(Statement statement) {
        return Printer.of(statement);
    }

    @Override
    public String printCondition(Expr condition) {
        return Printer.condition(condition);
    }
}
