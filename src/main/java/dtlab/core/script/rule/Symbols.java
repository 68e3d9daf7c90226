package dtlab.core.script.rule;

import dtlab.core.script.Expr;
import dtlab.core.script.SourcePosition;
import dtlab.core.script.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a rule's names mean. That can depend on text further down, such as a field's type or a later header, so a rule is
 * parsed twice: the first pass fills this table, and the second makes the tree.
 */
final class Symbols {
    /** The declaration of a variable, with the token of its type if that is an integer type. */
    private record Declaration(@Nullable Token integerType) {}

    /** A parameter of the block at a position. */
    private record Parameter(SourcePosition header, String name) {}

    private final Map<SourcePosition, Header> headers = new LinkedHashMap<>();
    private final Set<String> assigned = new HashSet<>();
    private final Set<String> integers = new HashSet<>();
    private final Map<String, Declaration> fields = new HashMap<>();

    /** Parameters that need a variable, since the block assigns them or what they stand for. */
    private final Set<Parameter> copied = new HashSet<>();

    private final Map<String, Declaration> locals = new HashMap<>();
    private final Set<String> assignedInBlock = new HashSet<>();
    private @Nullable Header block;
    private List<Header.Alias> aliases = List.of();
    private RuleLanguage language = new RuleLanguage("");
    private boolean dividesWholeNumbers;

    /** These names are variables, whatever else they could mean. */
    Symbols(Set<String> variables) {
        assigned.addAll(variables);
    }

    /** Ends the first pass. Where headers disagree, a fixed callback's engine counts, since it sets the tick. */
    void settle() {
        language = new RuleLanguage(headers().stream()
                .sorted(Comparator.comparing(header -> header.phase() != Header.Phase.FIXED))
                .map(Header::engine)
                .filter(engine -> !engine.isEmpty())
                .findFirst()
                .orElse(""));
        dividesWholeNumbers = headers().stream().anyMatch(Header::dividesWholeNumbers);
        assignedInBlock.clear();
    }

    RuleLanguage language() {
        return language;
    }

    List<Header> headers() {
        return List.copyOf(headers.values());
    }

    boolean dividesWholeNumbers() {
        return dividesWholeNumbers;
    }

    /** Begins a block, and gives the statements that copy its parameters into variables. */
    List<Statement> enter(Header header) {
        leave();
        headers.put(header.position(), header);
        block = header;
        aliases = header.aliases();
        var copies = new ArrayList<Statement>();
        for (Header.Alias alias : aliases) {
            if (isCopied(alias)) {
                copies.add(new Statement.Assign(header.position(), alias.name(), "=", value(alias, header.position())));
            }
        }
        return copies;
    }

    void leave() {
        block = null;
        aliases = List.of();
        locals.clear();
        assignedInBlock.clear();
    }

    /** The header of the block that is being parsed. */
    Optional<Header> block() {
        return Optional.ofNullable(block);
    }

    void declare(String name, @Nullable Token integerType) {
        var declaration = new Declaration(integerType);
        assigned.add(name);
        if (integerType != null) {
            integers.add(name);
        }
        if (block == null) {
            fields.put(name, declaration);
        } else {
            locals.put(name, declaration);
            fields.putIfAbsent(name, declaration);
        }
    }

    void assign(String name) {
        assigned.add(name);
        assignedInBlock.add(name);
        alias(name).ifPresent(this::copy);
    }

    boolean isAssigned(String name) {
        return assigned.contains(name);
    }

    /** Whether the block has assigned a name before the parser's place in it. */
    boolean isAssignedAbove(String name) {
        return assignedInBlock.contains(name);
    }

    /** Whether a name has a value in every scene. */
    boolean isKnown(String name) {
        String bare = Vocabulary.withoutOwner(name);
        return isAssigned(name) || isAssigned(bare) || Vocabulary.isBuiltInName(bare) || Vocabulary.DT.contains(bare);
    }

    /** The token of a variable's type, if it is declared as an integer. */
    Optional<Token> integerType(String name) {
        Declaration declaration =
                locals.getOrDefault(name, fields.getOrDefault(name, fields.get(Vocabulary.withoutOwner(name))));
        return Optional.ofNullable(declaration).map(Declaration::integerType);
    }

    /** Whether any block declares a variable as an integer. */
    boolean isEverInteger(String name) {
        return integers.contains(name) || integers.contains(Vocabulary.withoutOwner(name));
    }

    /** What reading a name gives. */
    Expr read(String written, SourcePosition position) {
        Optional<Header.Alias> alias = alias(written);
        if (alias.isPresent() && isAssignedAbove(alias.get().base())) {
            copy(alias.get());
        }
        if (alias.isPresent() && !isCopied(alias.get()) && !isOwnName(alias.get())) {
            return value(alias.get(), position);
        }
        if (written.equals("Time.fixedDeltaTime")
                && language.engine().equals(Header.UNITY)
                && (block == null || block.phase() != Header.Phase.FIXED)) {
            return new Expr.Constant(language.tickSeconds());
        }
        if (written.equals(Vocabulary.PHASER_DELTA) && !isAssigned(written)) {
            return value(new Header.Alias(written, "dt", Header.MILLIS), position);
        }
        String name = Vocabulary.canonical(written);
        String bare = Vocabulary.withoutOwner(name);
        boolean isStep = Vocabulary.DT.contains(bare) && !isAssigned(name) && !isAssigned(bare) && !isAssigned("dt");
        return new Expr.Variable(position, isStep ? "dt" : name);
    }

    private Optional<Header.Alias> alias(String name) {
        return aliases.stream().filter(alias -> alias.name().equals(name)).findFirst();
    }

    /** Whether the language gives the name this meaning anyway. */
    private static boolean isOwnName(Header.Alias alias) {
        return alias.scale() == 1 && Vocabulary.DT.contains(alias.name());
    }

    private void copy(Header.Alias alias) {
        if (block != null && !isOwnName(alias)) {
            copied.add(new Parameter(block.position(), alias.name()));
            assigned.add(alias.name());
        }
    }

    private boolean isCopied(Header.Alias alias) {
        return block != null && copied.contains(new Parameter(block.position(), alias.name()));
    }

    private static Expr value(Header.Alias alias, SourcePosition position) {
        Expr base = new Expr.Variable(position, alias.base());
        return alias.scale() == 1
                ? base
                : new Expr.Chain(List.of(base, new Expr.Constant(alias.scale())), List.of("*"));
    }
}
