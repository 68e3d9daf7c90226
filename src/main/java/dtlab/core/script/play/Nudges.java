package dtlab.core.script.play;

import dtlab.core.script.compile.Site;
import dtlab.core.script.flow.CodeFlow;
import dtlab.core.script.flow.CodeShape;
import dtlab.core.script.frame.KeyInput;
import dtlab.core.script.frame.KeyNames;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Operator;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.Guesses;
import dtlab.core.script.value.NameHints;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The things that the rest of a game might do to a script, as its text and one rehearsal suggest them. */
final class Nudges {
    /**
     * One more thing to do.
     *
     * @param id tells it from others
     * @param matters it is worth a comparison if the run ends differently, even if no new line runs
     */
    record Nudge(String id, boolean isKey, boolean matters, UnaryOperator<Staging> apply) {}

    private static final int MOST_KEYS = 14;

    /** How long a key is held, in seconds. */
    private static final double HOLD = 1;

    /** They end the game, and so reach nothing. */
    private static final Set<String> LEAVING = Set.of("escape", "quit", "cancel");

    private final ScriptFile file;
    private final CodeFlow flow;
    private final boolean triesKeys;
    private final BitSet ran;
    private final BitSet covered;
    private @Nullable List<String> written;

    /** The sites that {@code ran} so far, and those that need no more trying, grow meanwhile. */
    Nudges(ScriptFile file, CodeFlow flow, BitSet ran, BitSet covered, boolean triesKeys) {
        this.triesKeys = triesKeys;
        this.ran = ran;
        this.file = file;
        this.flow = flow;
        this.covered = covered;
    }

    List<String> keysOf(Rehearsal from) {
        KeyInput input = from.play().run().keys();
        var keys = new LinkedHashSet<>(input.asked());
        if (input.listens()) {
            keys.addAll(writtenKeys());
        }
        keys.removeAll(LEAVING);
        return keys.stream().limit(MOST_KEYS).toList();
    }

    /** A second key goes down a little after the first. */
    List<Nudge> keys(Rehearsal from) {
        double start = Situation.MOMENT * Math.min(2, 1 + from.staging.keys().size());
        return keysOf(from).stream()
                .filter(key -> triesKeys
                        && from.staging.keys().stream()
                                .noneMatch(hold -> hold.key().equals(key)))
                .map(key -> new Nudge(
                        "key " + key, true, true, staging -> staging.holding(new KeyHold(key, start, start + HOLD))))
                .toList();
    }

    /** The keys that the text names, for a script that gets key events and compares them itself. */
    private List<String> writtenKeys() {
        if (written == null) {
            var keys = new LinkedHashSet<String>();
            file.compiled().tree().walk(node -> keys.add(keyIn(node)));
            keys.removeIf(key -> !KeyNames.isKey(key));
            if (NameHints.has(file.source(), "keycode which")) {
                file.compiled()
                        .tree()
                        .walk(node -> keys.add(
                                node instanceof Expression.Literal literal
                                        ? KeyNames.ofCode((int) CodeShape.number(literal))
                                        : ""));
            }
            keys.remove("");
            keys.add(keys.isEmpty() ? "space" : "enter");
            written = List.copyOf(keys);
        }
        return written;
    }

    private static String keyIn(SyntaxNode node) {
        if (node instanceof Expression.Literal literal) {
            return literal.value() instanceof String text && text.length() < 16 ? KeyNames.of(text) : "";
        }
        boolean isKey = node instanceof Expression named
                && !named.lastName().isEmpty()
                && (named.lastName().startsWith("K_") || NameHints.has(named.dotted(), "key arrow"));
        return isKey ? KeyNames.of(((Expression) node).lastName()) : "";
    }

    List<Nudge> others(Rehearsal from) {
        var nudges = new LinkedHashMap<String, Nudge>();
        Consumer<Nudge> offer = nudge -> nudges.putIfAbsent(nudge.id(), nudge);
        Situation situation = from.staging.situation();
        for (String question : from.play().run().guesses().questions().keySet()) {
            if (!situation.flipped().contains(question)) {
                offer.accept(new Nudge(
                        "flip " + question,
                        false,
                        question.equals(Guesses.FLOOR),
                        staging -> staging.with(staging.situation().flipping(question))));
            }
        }

        for (Site site : flow.sites()) {
            boolean opens = site.parent() == null
                    && !site.function().span().isEmpty()
                    && site.function().span().start()
                            != file.compiled().tree().span().start();
            if (from.trace().runs(site.number()) > 0) {
                if (from.trace().streak(site.number()) > 2) {
                    sets(site, from, (name, value) -> offer.accept(setting(name, value, false)));
                    together(site, from).ifPresent(offer);
                    idle(site, from).forEach(name -> offer.accept(setting(name, Conditions.SOME_SPEED, true)));
                }
            } else if (opens
                    && !ran.get(site.number())
                    && flow.function(site).get(0).equals(site)
                    && !site.function().name().equals(Expression.Function.CONSTRUCTOR)) {
                String name = Playthrough.functionName(file, site.function());
                if (!situation.calls().contains(name)) {
                    offer.accept(new Nudge(
                            "call " + name,
                            false,
                            false,
                            staging -> staging.with(staging.situation().calling(name))));
                }
            }
        }
        // What the script does to itself is more to be trusted than a variable that is forced.
        return nudges.values().stream()
                .sorted(Comparator.comparing(nudge -> nudge.id().startsWith("set")))
                .toList();
    }

    private static Nudge setting(String name, Object value, boolean matters) {
        return new Nudge(
                "set " + name + " " + value,
                false,
                matters,
                staging -> staging.with(staging.situation().setting(name, value)));
    }

    /** All that a test with an {@code &&} needs at once, where no single nudge would change its outcome. */
    private Optional<Nudge> together(Site site, Rehearsal from) {
        if (!(site.statement() instanceof Stmt.If choice
                        && CodeShape.bare(choice.test()) instanceof Expression.Binary both
                        && both.operator() == Operator.AND)
                || flow.inside(site).stream().allMatch(inner -> covered.get(inner.number()))) {
            return Optional.empty();
        }
        var values = new LinkedHashMap<String, Object>();
        Conditions.toMeet(both, true, from.values(), values::putIfAbsent);
        Set<String> named = new HashSet<>();
        both.walk(node -> named.add(
                node instanceof Expression.Literal
                        ? keyIn(node)
                        : node instanceof Expression name ? KeyNames.of(name.lastName()) : ""));
        Optional<Nudge> key = keys(from).stream()
                .filter(each -> named.contains(each.id().substring("key ".length())))
                .findFirst();
        return Optional.of(new Nudge("set for " + site.number(), false, false, staging -> {
                    Staging next = key.map(each -> each.apply().apply(staging)).orElse(staging);
                    for (Map.Entry<String, Object> value : values.entrySet()) {
                        next = next.with(next.situation().setting(value.getKey(), value.getValue()));
                    }
                    return next;
                }))
                .filter(nudge -> values.size() + (key.isPresent() ? 1 : 0) > 1);
    }

    /** The amounts that a statement adds, and that have always been 0. */
    private List<String> idle(Site site, Rehearsal from) {
        if (!CodeShape.updatesItself(site.statement()) && CodeShape.call(site.statement()) == null) {
            return List.of();
        }
        return flow.localSlice(site).stream()
                .flatMap(source -> flow.names(source).stream())
                .filter(name -> (NameHints.has(name, "speed vel accel dir force") || name.matches("[dv][xy]"))
                        && from.isIdle(name))
                .toList();
    }

    /** Values that would send a test the other way, if something behind it has not run. */
    private void sets(Site site, Rehearsal from, BiConsumer<String, Object> offer) {
        if (covered.nextClearBit(site.number() + 1)
                > flow.function(site).get(flow.function(site).size() - 1).number()) {
            return;
        }
        if (site.statement() instanceof Stmt.If choice) {
            Conditions.toMeet(choice.test(), true, from.values(), offer);
            Conditions.toMeet(choice.test(), false, from.values(), offer);
        } else if (site.statement() instanceof Stmt.Switch choice) {
            choice.cases()
                    .forEach(each -> each.values()
                            .forEach(value -> Conditions.toMeet(
                                    new Expression.Binary(value.span(), Operator.EQUAL, choice.subject(), value),
                                    true,
                                    from.values(),
                                    offer)));
        }
    }
}
