package dtlab.core.player.lecture;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.Choice;
import dtlab.core.lesson.CourseEngine;
import dtlab.core.lesson.EngineCode;
import dtlab.core.lesson.LessonStep;
import dtlab.core.lesson.StepSetup;
import dtlab.core.lesson.Task;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.lesson.LessonPosition.Phase;
import dtlab.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The slides of one phase of a step. They hold what a lecturer cannot say aloud: code, formulas, tables, lists and
 * pictures, each in the phase in which a student reads it. Then there are a task's goals, the reasons of the choices, and
 * open questions with their answers.
 */
public final class Slides {
    private static final Pattern SENTENCE_END = Pattern.compile("[.?!] +(?=[A-Z])|[。？！]");

    private final LessonPosition at;
    private final LessonStep step;
    private final BandWords band;
    private final SlidePacker packer = new SlidePacker();

    private Slides(LessonPosition at) {
        this.at = at;
        step = at.step();
        band = BandWords.of(step);
    }

    /** There is at least one, which may be {@link Slide#NONE}. */
    public static List<Slide> of(LessonPosition at) {
        List<Slide> opening = new Slides(at).opening();
        if (!at.isRevealed()) {
            return opening.isEmpty() ? List.of(Slide.NONE) : opening;
        }
        LessonStep step = at.step();
        // An answer or a fix is first seen in the picture, so the slide beside that stays for one click.
        if (at.phase() == Phase.REVEAL) {
            return after(last(opening), step.asks(), new Slides(at).explanation(true));
        }
        Slide cure = last(new Slides(at).explanation(false));
        return after(
                cure.parts().stream().anyMatch(Slide.Answer.class::isInstance) ? Slide.NONE : cure,
                step.task().isEmpty() && step.engine().isEmpty(),
                new Slides(at).closing());
    }

    private static Slide last(List<Slide> slides) {
        return slides.isEmpty() ? Slide.NONE : slides.get(slides.size() - 1);
    }

    private static List<Slide> after(Slide earlier, boolean stays, List<Slide> slides) {
        var all = new ArrayList<>(slides);
        if (stays || all.isEmpty()) {
            all.add(0, earlier);
        }
        return all;
    }

    private List<Slide> opening() {
        addText(step.opening());
        step.task().ifPresent(this::addGoals);
        return packer.finish();
    }

    private List<Slide> explanation(boolean withReasons) {
        if (withReasons) {
            addReasons();
        }
        addText(step.explanation());
        return packer.finish();
    }

    private List<Slide> closing() {
        step.task().ifPresent(task -> {
            addGoals(task);
            String start = codeOf(at.lesson().experiment(step.setup().orElseThrow()));
            String solution = codeOf(at.lesson().solution(step));
            if (!solution.equals(start)) {
                addPages(
                        List.of(caption("talk.slide.solution")),
                        Listings.after(start, solution),
                        step.engine().map(CourseEngine::languageName).orElse(""));
            }
            packer.endSlide();
        });
        addText(step.closing());
        return packer.finish();
    }

    private static String codeOf(Experiment experiment) {
        return experiment
                .top()
                .get(Keys.SCRIPT)
                .map(script -> script.file().source())
                .orElseGet(() -> experiment.top().get(Keys.RULE).source());
    }

    private void addGoals(Task task) {
        packer.endSlide();
        packer.add(List.of(caption("talk.slide.goals")));
        for (int i = 0; i < task.goals().size(); i++) {
            packer.add(List.of(new Slide.TaskGoal(i, task.goals().get(i))));
        }
    }

    private void addReasons() {
        for (int i = 0; i < step.choices().size(); i++) {
            Choice choice = step.choices().get(i);
            if (!choice.reason().isEmpty()) {
                packer.add(List.of(new Slide.Reason(i, choice)));
            }
        }
        packer.endSlide();
    }

    private void addText(List<TextBlock> blocks) {
        boolean allWords = step.setup().isEmpty();
        List<Slide.Part> leadIn = List.of();
        for (int i = 0; i < blocks.size(); i++) {
            TextBlock block = blocks.get(i);
            TextBlock next = i + 1 < blocks.size() ? blocks.get(i + 1) : block;
            if (block instanceof TextBlock.Answer answer) {
                addAnswer(answer);
            } else if (!isWords(block)) {
                addBlock(leadIn, block, Slide.Prose::new);
                leadIn = List.of();
            } else if (band.has(block)) {
                leadIn = List.of();
            } else if (next instanceof TextBlock.Answer) {
                if (!allWords) {
                    packer.endSlide();
                }
                packer.add(List.of(new Slide.Prose(block)));
            } else if (allWords || hasFormula(block)) {
                leadIn = isWords(next) ? List.of() : List.of(new Slide.Prose(block));
                packer.add(isWords(next) ? List.of(new Slide.Prose(block)) : List.of());
            } else {
                leadIn = isWords(next) ? List.of() : introduction(block);
            }
        }
    }

    /** Whether the lecturer can simply say it. */
    private static boolean isWords(TextBlock block) {
        return block instanceof TextBlock.Paragraph
                || block instanceof TextBlock.Heading
                || (block instanceof TextBlock.Quote quote
                        && quote.blocks().stream().allMatch(Slides::isWords));
    }

    private static boolean hasFormula(TextBlock block) {
        return block instanceof TextBlock.Paragraph paragraph
                && paragraph.spans().stream().anyMatch(TextSpan::isFormula);
    }

    /** A heading, or a paragraph's last sentence if that ends in a colon. */
    private static List<Slide.Part> introduction(TextBlock block) {
        if (!(block instanceof TextBlock.Paragraph paragraph)) {
            return block instanceof TextBlock.Heading ? List.of(new Slide.Prose(block)) : List.of();
        }
        var sentence = new ArrayList<TextSpan>();
        for (TextSpan span : paragraph.spans()) {
            int start = 0;
            Matcher end = SENTENCE_END.matcher(span.styles().isEmpty() ? span.text() : "");
            while (end.find()) {
                start = end.end();
                sentence.clear();
            }
            sentence.add(new TextSpan(span.text().substring(start), span.styles(), span.link()));
        }
        return TextSpan.plain(sentence).strip().matches("(?s).*[:：]")
                ? List.of(new Slide.Prose(new TextBlock.Paragraph(sentence)))
                : List.of();
    }

    private void addAnswer(TextBlock.Answer answer) {
        List<TextBlock> blocks = answer.blocks();
        boolean startsWithWords = !blocks.isEmpty() && isWords(blocks.get(0));
        packer.buildUpTo(startsWithWords ? List.of(new Slide.Answer(blocks.get(0))) : List.of());
        blocks.stream().skip(startsWithWords ? 1 : 0).forEach(block -> addBlock(List.of(), block, Slide.Answer::new));
        packer.endSlide();
    }

    private void addBlock(List<Slide.Part> leadIn, TextBlock block, Function<TextBlock, Slide.Part> kind) {
        if (block instanceof TextBlock.Code code) {
            addCode(leadIn, code.text(), code.language());
            return;
        }
        var parts = new ArrayList<>(leadIn);
        for (TextBlock piece : SlidePacker.pieces(block)) {
            parts.add(kind.apply(piece));
            packer.add(parts);
            parts.clear();
        }
    }

    private void addCode(List<Slide.Part> leadIn, String code, String language) {
        String bug = source(step.setup());
        String cure = source(step.fix());
        if (cure.isEmpty() || !List.of(bug, cure).contains(code.stripTrailing())) {
            addPages(leadIn, Listings.of(code), language);
            return;
        }
        packer.endSlide();
        String engine = step.engine().orElseThrow().title();
        if (cure.equals(code.stripTrailing())) {
            addPages(List.of(caption("talk.slide.cure", engine)), Listings.after(bug, cure), language);
        } else {
            // The marks could give the answer to a question away.
            boolean marked = !step.asks() || at.isRevealed();
            addPages(
                    List.of(caption("talk.slide.bug", engine)),
                    marked ? Listings.before(bug, cure) : Listings.of(bug),
                    language);
        }
        packer.endSlide();
    }

    private static String source(Optional<StepSetup> setup) {
        return setup.flatMap(StepSetup::code).map(EngineCode::source).orElse("").stripTrailing();
    }

    /** A caption stands on every page, and words that lead in only on the first. */
    private void addPages(List<Slide.Part> head, List<List<ListingLine>> pages, String language) {
        for (int i = 0; i < pages.size(); i++) {
            var parts = new ArrayList<>(head);
            if (i > 0) {
                packer.endSlide();
                parts.removeIf(part -> !(part instanceof Slide.Caption));
            }
            parts.add(new Slide.Listing(pages.get(i), language));
            packer.add(parts);
        }
    }

    private static Slide.Part caption(String key, Object... arguments) {
        return new Slide.Caption(Message.of(key, arguments));
    }
}
