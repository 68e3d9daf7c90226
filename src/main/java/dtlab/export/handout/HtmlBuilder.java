package dtlab.export.handout;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import dtlab.export.font.TextRun;
import dtlab.export.still.SvgMarkup;
import dtlab.export.still.SvgSurface;
import dtlab.export.still.SvgTextWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;

/** Builds the body of a web page. It escapes all text, and collects its characters for the embedded fonts. */
final class HtmlBuilder {
    private static final Set<String> INLINE = Set.of("a", "span", "strong", "em", "code");

    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();
    private final SvgTextWriter textWriter = new SvgTextWriter(false);
    private final Lang lang;

    HtmlBuilder(Lang lang) {
        this.lang = lang;
    }

    SvgTextWriter textWriter() {
        return textWriter;
    }

    /** {@code tag} is a name and its attributes, and never holds a user's words. */
    HtmlBuilder open(String tag) {
        open.push(tag.split(" ", 2)[0]);
        out.append('<').append(tag).append('>');
        return this;
    }

    HtmlBuilder close() {
        String name = open.pop();
        out.append("</").append(name).append(INLINE.contains(name) ? ">" : ">\n");
        return this;
    }

    HtmlBuilder element(String tag, Text words) {
        return element(tag, words.in(lang));
    }

    HtmlBuilder element(String tag, String words) {
        return open(tag).text(words).close();
    }

    HtmlBuilder text(String words) {
        boolean bold = open.stream().anyMatch(name -> name.matches("strong|th|h\\d"));
        FontFace face = open.contains("code") ? TextStyle.CODE.face() : bold ? FontFace.BOLD : FontFace.REGULAR;
        TextRun.split(words, 0, new TextStyle(face, 1)).forEach(textWriter::embed);
        out.append(SvgMarkup.text(words));
        return this;
    }

    /** Adds a drawing, whose ids all begin with {@code id}. */
    HtmlBuilder svg(Drawing drawing, String id, String description) {
        var surface = new SvgSurface(textWriter, id + "-");
        drawing.painter().accept(surface);
        open("svg viewBox=\"0 0 " + SvgMarkup.number(drawing.width()) + " " + SvgMarkup.number(drawing.height())
                + "\" role=\"img\" aria-labelledby=\"" + id + "-words\" stroke-linejoin=\"bevel\"");
        out.append("<desc id=\"" + id + "-words\">" + SvgMarkup.text(description) + "</desc>\n")
                .append(surface.elements());
        return close();
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
