package dtlab.core.script.rule;

import dtlab.core.script.SourcePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What stands before a block: {@code update}, or a pasted function's header such as {@code void FixedUpdate()}.
 *
 * @param words the modifiers and the return type before the name
 * @param pasted whether it has a list of parameters, which may be empty
 * @param typedInC whether a parameter has its type before its name
 */
record Header(Token name, Phase phase, List<String> words, boolean pasted, List<String> parameters, boolean typedInC) {
    /** When a block runs, in order. */
    enum Phase {
        AWAKE,
        START,
        FIXED,
        UPDATE,
        LATE
    }

    /** A name for the step or the time within a block: {@code name} is {@code base} times {@code scale}. */
    record Alias(String name, String base, double scale) {}

    static final String UNITY = "unity";
    static final String GODOT = "godot";
    static final String PHASER = "phaser";
    static final String COCOS = "cocos";
    static final double MILLIS = 1000;

    private static final Map<String, Phase> PHASES = Map.ofEntries(
            Map.entry("awake", Phase.AWAKE),
            Map.entry("onload", Phase.AWAKE),
            Map.entry("start", Phase.START),
            Map.entry("_ready", Phase.START),
            Map.entry("create", Phase.START),
            Map.entry("setup", Phase.START),
            Map.entry("fixedupdate", Phase.FIXED),
            Map.entry("_physics_process", Phase.FIXED),
            Map.entry("_physicsprocess", Phase.FIXED),
            Map.entry("update", Phase.UPDATE),
            Map.entry("_process", Phase.UPDATE),
            Map.entry("draw", Phase.UPDATE),
            Map.entry("lateupdate", Phase.LATE));

    /** What people call the first parameter of Phaser's update, without underscores. */
    private static final List<String> CLOCKS = List.of("", "t", "time", "now", "timestamp", "gametime", "totaltime");

    private static final int MOST_WORDS = 4;

    /** Whether these two tokens are a callback's name and what follows it in a header. */
    static boolean names(Token name, Token next) {
        return name.kind() == Token.Kind.NAME && (next.is("{") || next.is("(")) && PHASES.containsKey(lower(name));
    }

    /** Reads a header, if that is what comes next. */
    static Optional<Header> read(TokenCursor tokens) {
        var words = new ArrayList<String>();
        while (words.size() < MOST_WORDS && Vocabulary.precedesFunction(tokens.peek(words.size()))) {
            words.add(tokens.peek(words.size()).text());
        }
        Token name = tokens.peek(words.size());
        Phase phase = PHASES.get(lower(name));
        if (phase == null || !names(name, tokens.peek(words.size() + 1))) {
            return Optional.empty();
        }
        words.forEach(word -> tokens.take());
        tokens.take();
        var parameters = new ArrayList<String>();
        boolean pasted = tokens.accept("(");
        boolean typedInC = pasted && readParameters(tokens, parameters);
        if (pasted) {
            skipReturnType(tokens);
        }
        return Optional.of(new Header(name, phase, words, pasted, parameters, typedInC));
    }

    /** Says whether one had a type before it. */
    private static boolean readParameters(TokenCursor tokens, List<String> names) {
        boolean typedInC = false;
        while (tokens.peek().kind() == Token.Kind.NAME
                || tokens.peek().is(",")
                || tokens.peek().is(":")) {
            boolean afterColon = tokens.peek(-1).is(":");
            Token token = tokens.take();
            if (token.kind() == Token.Kind.NAME && tokens.peek().kind() == Token.Kind.NAME) {
                typedInC = true;
            } else if (token.kind() == Token.Kind.NAME && !afterColon) {
                names.add(token.text());
            }
        }
        tokens.expect(")");
        return typedInC;
    }

    /** TypeScript's {@code : void} and GDScript's {@code -> void}. */
    private static void skipReturnType(TokenCursor tokens) {
        int signs = tokens.peek().is("-") && tokens.peek(1).is(">")
                ? 2
                : tokens.peek().is(":") && tokens.peek(2).is("{") ? 1 : 0;
        if (signs > 0 && tokens.peek(signs).kind() == Token.Kind.NAME) {
            for (int i = 0; i <= signs; i++) {
                tokens.take();
            }
        }
    }

    private static String lower(Token name) {
        return name.text().toLowerCase(Locale.ROOT);
    }

    SourcePosition position() {
        return name.position();
    }

    /** The name of the only engine that has this header, or nothing. */
    String engine() {
        if (name.text().startsWith("_")) {
            return GODOT;
        }
        if (phase == Phase.FIXED) {
            return UNITY;
        }
        if (phase == Phase.AWAKE || phase == Phase.LATE) {
            return isCapitalised() ? UNITY : COCOS;
        }
        if (pasted && parameters.isEmpty() && (name.is("Start") || name.is("Update"))) {
            return UNITY;
        }
        boolean phaser = name.is("update")
                && !isJavaOrCSharp()
                && parameters.size() == 2
                && CLOCKS.contains(parameters.get(0).replace("_", "").toLowerCase(Locale.ROOT));
        return phaser ? PHASER : "";
    }

    boolean isJavaOrCSharp() {
        return words.contains("void") || typedInC;
    }

    /** Whether the name is written as C# writes it. */
    boolean isCapitalised() {
        return !name.text().equals(lower(name))
                && Character.isUpperCase(name.text().replace("_", "").charAt(0));
    }

    /** Whether a whole number divided by another loses its fraction in the header's language. */
    boolean dividesWholeNumbers() {
        return isJavaOrCSharp() || (words.contains("func") && engine().equals(GODOT));
    }

    /** The block's own names for the step and the time. The step's comes first. */
    List<Alias> aliases() {
        if (engine().equals(PHASER)) {
            return List.of(new Alias(parameters.get(1), "dt", MILLIS), new Alias(parameters.get(0), "t", MILLIS));
        }
        if (name.is("draw") && parameters.isEmpty() && words.contains("function")) {
            // This is p5.js, whose global holds milliseconds.
            return List.of(new Alias("deltaTime", "dt", MILLIS));
        }
        if (parameters.size() != 1 || phase == Phase.AWAKE || phase == Phase.START) {
            return List.of();
        }
        // A plain function belongs to no engine, so the language's own names keep their meaning in it.
        String parameter = parameters.get(0);
        boolean taken = engine().isEmpty() && words.contains("function") && Vocabulary.isBuiltInName(parameter);
        return taken || parameter.equals("gameTime") ? List.of() : List.of(new Alias(parameter, "dt", 1));
    }
}
