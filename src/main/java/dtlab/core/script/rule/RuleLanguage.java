package dtlab.core.script.rule;

import dtlab.core.script.Expr;
import dtlab.core.script.Language;
import dtlab.core.script.Statement;

/** The rule language, as the interpreter and the check see it, with the engine that a rule's headers name. */
record RuleLanguage(String engine) implements Language {
    @Override
    public String name() {
        return "rule";
    }

    @Override
    public double tickSeconds() {
        return engine.equals(Header.UNITY) ? 0.02 : 1.0 / 60;
    }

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
        return new Printer().statement(statement);
    }

    @Override
    public String printCondition(Expr condition) {
        return new Printer().condition(condition);
    }
}
