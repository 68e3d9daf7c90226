package dtlab.core.script.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.Lane;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.InEngine;
import dtlab.core.player.editor.CodeReference;
import dtlab.core.scene.world.Scenes;
import dtlab.core.script.Builtin;
import dtlab.core.text.Lang;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the editor's reference against the language itself. */
class CodeReferenceTest {
    private static List<String> code(LaneSetup lane, int section) {
        return CodeReference.of(lane).get(section).entries().stream()
                .flatMap(entry -> entry.code().stream())
                .toList();
    }

    private static final LaneSetup FREE = new LaneSetup(Scenes.FREE, Settings.NONE);

    @Test
    void hasEachFunctionWithArgumentsThatItTakes() {
        List<String> calls = code(FREE, 2);
        assertEquals(
                Builtin.spellings().stream()
                        .filter(name -> !name.startsWith("Mathf."))
                        .sorted()
                        .toList(),
                calls.stream()
                        .map(call -> call.substring(0, call.indexOf('(')))
                        .sorted()
                        .toList());
        calls.forEach(call -> FREE.check(Rule.parse("a = 1; b = 1; w = 1; d = 1; low = 1; high = 1; x = " + call)));
    }

    @Test
    void hasEachOperatorAndKeyword() {
        Set<String> tokens = Stream.concat(code(FREE, 1).stream(), code(FREE, 3).stream())
                .flatMap(code -> Lexer.of(code).stream())
                .map(Token::text)
                .collect(Collectors.toSet());
        Vocabulary.LEVELS.forEach(level -> assertTrue(tokens.containsAll(level), level.toString()));
        assertTrue(tokens.containsAll(List.of("start", "update", "if", "else", "true", "false", "?", "!", "~", "**")));
        assertTrue(Collections.disjoint(tokens, Vocabulary.UNSUPPORTED));
        for (String code :
                Stream.concat(code(FREE, 1).stream(), code(FREE, 3).stream()).toList()) {
            String use = code.matches("[-+*/%]?=")
                    ? "x " + code + " 2"
                    : code.matches("\\+\\+|--")
                            ? "x" + code
                            : Vocabulary.level(code) >= 0 || code.equals("**")
                                    ? "x = 3 " + code + " 2"
                                    : code.matches("[!~]")
                                            ? "x = " + code + "2"
                                            : code.matches("true|false|test.*")
                                                    ? "test = 1; a = 1; b = 1; x = " + code
                                                    : "x = 1\n" + code;
            FREE.check(Rule.parse(use.contains("update {") ? code : use));
        }
    }

    @Test
    void hasEachNameOfEachSceneAndNoOther() {
        for (dtlab.core.scene.Scene scene : Scenes.ALL) {
            var lane = new LaneSetup(scene, Settings.NONE);
            List<String> names = code(lane, 0);
            names.forEach(name -> lane.check(Rule.parse(name.contains("=") ? name : "x = " + name)));
            assertTrue(names.containsAll(lane.program(Rule.NONE).variables()), scene.name());
            scene.params().forEach(param -> assertTrue(names.contains(param.name()), param.name()));
            assertTrue(names.containsAll(List.of("dt", "t", "step", "PI")));
        }
    }

    @Test
    void hasWordsInBothLanguages() {
        Experiment game = Experiment.of(
                Scenes.named("dash"),
                Settings.NONE.with(Keys.RULE, Rule.parse("n += 1")),
                List.of(Lane.of("a", Settings.NONE)));
        Stream.concat(Stream.of(game), Stream.of(CourseEngine.values()).map(engine -> InEngine.of(game, engine)))
                .flatMap(experiment -> CodeReference.of(experiment.setup(0)).stream())
                .flatMap(section -> section.entries().stream())
                .forEach(entry -> assertFalse(
                        entry.meaning().in(Lang.ZH).equals(entry.meaning().in(Lang.EN))));
    }
}
