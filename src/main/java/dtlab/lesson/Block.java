package dtlab.lesson;

import java.util.List;
import java.util.OptionalInt;

/** A piece of a lesson's text. The window and the handout both show these, so neither ever sees raw Markdown or HTML. */
public sealed interface Block {
    record Paragraph(List<Span> spans) implements Block {}

    record Heading(List<Span> spans) implements Block {}

    record Code(String text) implements Block {}

    /** {@code first} is the number of the first item, or empty for bullets. */
    record Items(OptionalInt first, List<List<Block>> items) implements Block {}

    record Quote(List<Block> blocks) implements Block {}

    /** The first row is the head. */
    record Table(List<List<List<Span>>> rows) implements Block {}
}
