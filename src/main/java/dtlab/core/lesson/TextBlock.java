package dtlab.core.lesson;

import dtlab.core.lesson.picture.PictureFile;
import dtlab.core.lesson.picture.PictureSource;
import dtlab.core.script.language.SourceHighlighter;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.rule.Highlighter;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.List;
import java.util.OptionalInt;

/** A piece of a lesson's text. The window and the handout both show these, so neither ever sees raw Markdown or HTML. */
public sealed interface TextBlock {
    record Paragraph(List<TextSpan> spans) implements TextBlock {}

    record Heading(List<TextSpan> spans) implements TextBlock {}

    /** {@code language} is the first word after the fence, or empty. */
    record Code(String text, String language) implements TextBlock {
        /** What an editor would colour. A block that names no language is taken for a rule. */
        public List<Highlighter.Span> highlights() {
            boolean rule = language.isEmpty() || language.equalsIgnoreCase("rule");
            return ScriptCatalog.LANGUAGES.stream()
                    .filter(known -> known.name().equalsIgnoreCase(language))
                    .findFirst()
                    .or(() -> ScriptCatalog.languageOfFile("." + language))
                    .map(known -> SourceHighlighter.of(known, text))
                    .orElseGet(() -> rule ? Highlighter.of(text) : List.of());
        }
    }

    /** A formula on a line of its own, as TeX. */
    record Formula(String tex) implements TextBlock {}

    /** {@code file} is the address as the page gives it. It is read only when the picture is shown. */
    record Picture(String words, String file, int line, PictureSource source) implements TextBlock {
        /** An {@link InputError} gives the cause alone. */
        public PictureFile read() {
            return PictureFile.read(source, file);
        }

        /** What is said in its place. */
        public Text failure(InputError cause) {
            return Message.of("prose.picture.failed", Names.quote(file), cause.reason());
        }
    }

    /** The answer to an open question, hidden until it is asked for. */
    record Answer(List<TextBlock> blocks) implements TextBlock {}

    /** {@code first} is the number of the first item, or empty for bullets. */
    record Items(OptionalInt first, List<List<TextBlock>> items) implements TextBlock {}

    record Quote(List<TextBlock> blocks) implements TextBlock {}

    /** The first row is the head. */
    record Table(List<List<List<TextSpan>>> rows) implements TextBlock {}
}
