package dtlab.export;

import dtlab.draw.Face;
import dtlab.draw.Type;
import dtlab.text.Lang;
import dtlab.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;

/** The body of a web page. Words go in only as text, and the page's fonts learn of each character. */
final class Html {
    private static final Set<String> INLINE = Set.of("a", "span", "strong", "em", "code");

    private final StringBuilder out = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();
    private final SvgLetters letters = new SvgLetters(false);
    private final Lang lang;

    Html(Lang lang) {
        this.lang = lang;
    }

    SvgLetters letters() {
        return letters;
    }

    /** {@code tag} is a name and its attributes, and never holds a user's words. */
    Html open(String tag) {
        open.push(tag.split(" ", 2)[0]);
        out.append('<').append(tag).append('>');
        return this;
    }

    Html close() {
        String name = open.pop();
        out.append("</").append(name).append(INLINE.contains(name) ? ">" : ">\n");
        return this;
    }

    Html element(String tag, Text words) {
        return element(tag, words.in(lang));
    }

    Html element(String tag, String words) {
        return open(tag).text(words).close();
    }

    Html text(String words) {
        boolean bold = open.stream().anyMatch(name -> name.matches("strong|th|h\\d"));
        Face face = open.contains("code") ? Type.CODE.face() : bold ? Face.BOLD : Face.REGULAR;
        TextRun.split(words, 0, new Type(face, 1)).forEach(letters::keep);
        out.append(Markup.text(words));
        return this;
    }

    /** Adds a drawing, whose ids all begin with {@code id}. */
    Html svg(Drawing drawing, String id, String description) {
        var surface = new SvgSurface(letters, id + "-");
        drawing.painter().accept(surface);
        open("svg viewBox=\"0 0 " + Markup.number(drawing.width()) + " " + Markup.number(drawing.height())
                + "\" role=\"img\" aria-labelledby=\"" + id + "-words\" stroke-linejoin=\"bevel\"");
        out.append("<desc id=\"" + id + "-words\">" + Markup.text(description) + "</desc>\n")
                .append(surface.elements());
        return close();
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
