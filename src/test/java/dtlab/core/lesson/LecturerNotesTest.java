package dtlab.core.lesson;

import static org.junit.jupiter.api.Assertions.*;

import dtlab.core.text.Lang;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What a page holds back: notes from students, and answers until they are asked for. */
class LecturerNotesTest {
    private static List<LessonStep> steps(String page) {
        return PageReader.read(page, "en.md", Lang.EN, "name").steps();
    }

    private static List<String> words(List<TextBlock> blocks) {
        return blocks.stream()
                .map(block -> TextSpan.plain(((TextBlock.Paragraph) block).spans()))
                .toList();
    }

    @Test
    void aNoteGoesToItsStepAndLeavesTheLinesAsTheyWere() {
        List<LessonStep> steps = steps("""
        # Title
        <!-- welcome -->
        ## One
        Seen<!-- first --> too.

        <!-- second

        ## no step

        ```
        -->
        ## Two <!-- third -->
        """);
        assertEquals(
                List.of("One", "Two"), steps.stream().map(LessonStep::title).toList());
        assertEquals(List.of("Seen too."), words(steps.get(0).opening()));
        assertEquals(
                List.of("welcome", "first", "second"),
                words(steps.get(0).notes().subList(0, 3)));
        assertEquals(List.of("third"), words(steps.get(1).notes()));
        assertEquals(12, steps.get(1).line());
    }

    @Test
    void codeIsNoNote() {
        LessonStep step = steps("## One\nType `<!-- a -->` or \\<!-- b -->.\n\n```html\n<!-- c -->\n```\n")
                .get(0);
        assertEquals(List.of(), step.notes());
        assertEquals(
                List.of("Type <!-- a --> or <!-- b -->."), words(step.opening().subList(0, 1)));
        assertEquals(new TextBlock.Code("<!-- c -->", "html"), step.opening().get(1));
    }

    @Test
    void aNoteBetweenChoicesKeepsThemOneQuestion() {
        LessonStep step =
                steps("## One\nWho?\n\n- [ ] A\n<!-- most say A -->\n- [x] B\n").get(0);
        assertEquals(2, step.choices().size());
        assertEquals(List.of("most say A"), words(step.notes()));
    }

    @Test
    void anAnswerLosesItsMarkHoweverItIsLaidOut() {
        for (String quote :
                List.of("> [!ANSWER]\n> So.", "> [!answer] So.", "> [!ANSWER]\n>\n> So.", "> [!答案]\n> So.")) {
            TextBlock block = steps("## One\nWhy?\n\n" + quote).get(0).opening().get(1);
            assertEquals(
                    List.of("So."),
                    words(assertInstanceOf(TextBlock.Answer.class, block).blocks()),
                    quote);
        }
    }

    @Test
    void aStepOfTextHasNoExperimentButALaterQuestionKeepsTheLast() {
        List<LessonStep> steps = steps("## One\n[Run](a.yaml)\n## Two\nText.\n## Three\nWho?\n\n- [ ] A\n- [x] B\n");
        assertEquals(Optional.empty(), steps.get(1).setup());
        assertEquals("a.yaml", steps.get(2).setup().orElseThrow().link().file());
    }
}
