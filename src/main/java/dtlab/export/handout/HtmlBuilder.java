package dtlab.export.handout;

import dtlab.core.draw.figure.Drawing;
import dtlab.core.draw.surface.FontFace;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.picture.PictureFile;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Text;
import dtlab.export.font.TextRun;
import dtlab.export.formula.FormulaOutline;
import dtlab.export.still.SvgMarkup;
import dtlab.export.still.SvgSurface;
import dtlab.export.still.SvgTextWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.Set;

/** Builds the body of a web page. It escapes all text, and collects its characters for the embedded fonts. */
final class HtmlBuilder {
    private static final Set<String> INLINE = Set.of("a", "span", "strong", "em", "code");

    /** One picture can be shown a thousand times, and is written out each time. */
    private static final long MOST_PICTURE_BYTES = 50 << 20;

    /** What has been built since the last {@link #moveTo}. */
    private final StringBuilder out = new StringBuilder();

    private final Deque<String> open = new ArrayDeque<>();
    private final SvgTextWriter textWriter = new SvgTextWriter(false);
    private final Lang lang;
    private long pictureBytes;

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

    /** Adds a formula's outlines on the baseline, or its source if it cannot be set. */
    HtmlBuilder formula(String tex, boolean display) {
        try {
            FormulaOutline outline = FormulaOutline.of(tex, display);
            out.append("<svg class=\"formula\" role=\"img\" aria-label=\"" + attribute(tex) + "\" viewBox=\"0 "
                    + -outline.ascent() + " " + outline.width() + " " + outline.height() + "\" style=\"width:"
                    + ems(outline.width()) + ";vertical-align:" + ems(-outline.descent()) + "\"><path stroke-width=\""
                    + FormulaOutline.STROKE + "\" d=\"" + outline.path() + "\"/></svg>");
            return this;
        } catch (InputError e) {
            return text(display ? "$$" + tex + "$$" : "$" + tex + "$");
        }
    }

    private static String ems(int length) {
        return SvgMarkup.number((double) length / FormulaOutline.EM) + "em";
    }

    /** Adds a picture's own bytes and its words, or says why it cannot be shown. */
    HtmlBuilder picture(TextBlock.Picture picture) {
        try {
            PictureFile file = picture.read();
            pictureBytes += file.bytes().length;
            if (pictureBytes > MOST_PICTURE_BYTES) {
                throw new InputError("handout.error.pictures", MOST_PICTURE_BYTES >> 20);
            }
            out.append("<img alt=\"" + attribute(picture.words()) + "\" src=\"data:"
                            + file.header().type() + ";base64,")
                    .append(Base64.getEncoder().encodeToString(file.bytes()))
                    .append("\">");
        } catch (InputError e) {
            element("p class=\"again\"", picture.failure(e));
        }
        return picture.words().isBlank() ? this : element("figcaption", picture.words());
    }

    private static String attribute(String words) {
        return SvgMarkup.text(words).replace("\"", "&quot;");
    }

    /** Writes what has been built so far, and forgets it. */
    void moveTo(OutputStream target) throws IOException {
        target.write(out.toString().getBytes(StandardCharsets.UTF_8));
        out.setLength(0);
    }
}
