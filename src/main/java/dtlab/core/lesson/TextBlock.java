package dtlab.core.lesson;

import java.util.List;
import java.util.OptionalInt;

/** A piece of a lesson's text. The window and the handout both show these, so neither ever sees raw Markdown or HTML. */
public sealed interface TextBlock {
    record Paragraph(List<TextSpan> spans) implements TextBlock {}

    record Heading(List<TextSpan> spans) implements TextBlock {}

    /** {@code language} is the first word after the fence, or empty. */
    record Code(String text, String language) implements TextBlock {}

    /** The answer to an open question, hidden until it is asked for. */
    record Answer(List<TextBlock> blocks) implements TextBlock {}

    /** {@code first} is the number of the first item, or empty for bullets. */
    record Items(OptionalInt first, List<List<TextBlock>> items) implements TextBlock {}

    record Quote(List<TextBlock> blocks) implements TextBlock {}

    /** The first row is the head. */
    record Table(List<List<List<TextSpan>>> rows) implements TextBlock {}
}
