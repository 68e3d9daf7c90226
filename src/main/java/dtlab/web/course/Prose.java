package dtlab.web.course;

import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.player.editor.CodeStyles;
import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.editor.CodeLines;
import dtlab.web.editor.Modal;
import dtlab.web.runtime.PageData;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.Element;
import org.teavm.jso.dom.xml.Node;

/** Sets a lesson's text as elements, in the page's language of the moment. */
final class Prose {
    /** A formula's outline is in this many parts of the text's size. */
    private static final double EM = 1000;

    private final PageContext context;
    private final Consumer<ExperimentLink> follow;

    Prose(PageContext context, Consumer<ExperimentLink> follow) {
        this.context = context;
        this.follow = follow;
    }

    HTMLElement of(List<TextBlock> blocks, String classes) {
        return fill(Dom.div("prose " + classes), blocks);
    }

    private HTMLElement fill(HTMLElement parent, List<TextBlock> blocks) {
        blocks.forEach(block -> parent.appendChild(block(block)));
        return parent;
    }

    private HTMLElement block(TextBlock block) {
        if (block instanceof TextBlock.Paragraph paragraph) {
            return spans("p", paragraph.spans());
        } else if (block instanceof TextBlock.Heading heading) {
            return spans("h3", heading.spans());
        } else if (block instanceof TextBlock.Code code) {
            return code(code);
        } else if (block instanceof TextBlock.Formula formula) {
            return Dom.element("p", "display", formula(formula.tex(), true));
        } else if (block instanceof TextBlock.Picture picture) {
            return picture(picture);
        } else if (block instanceof TextBlock.Answer answer) {
            return Dom.element(
                    "details",
                    "",
                    Dom.element("summary", "", say(Message.of("course.reveal"))),
                    of(answer.blocks(), "aside"));
        } else if (block instanceof TextBlock.Quote quote) {
            return fill(Dom.element("blockquote", "prose aside"), quote.blocks());
        }
        return block instanceof TextBlock.Items items ? list(items) : table((TextBlock.Table) block);
    }

    /** Words as a text node, with numbers tied to their units. */
    Node say(Text words) {
        return Dom.text(TextSpan.unbroken(context.say(words)));
    }

    HTMLElement spans(String tag, List<TextSpan> spans) {
        HTMLElement parent = Dom.element(tag, "");
        TextSpan.unbroken(spans).forEach(span -> parent.appendChild(span(span)));
        return parent;
    }

    private Node span(TextSpan span) {
        Node node = span.isFormula() ? formula(span.text(), false) : Dom.text(span.text());
        node = span.styles().contains(TextSpan.Style.CODE) ? Dom.element("code", "", node) : node;
        node = span.styles().contains(TextSpan.Style.EMPHASIS) ? Dom.element("em", "", node) : node;
        node = span.styles().contains(TextSpan.Style.STRONG) ? Dom.element("strong", "", node) : node;
        return span.link().isPresent()
                ? link(node, () -> follow.accept(span.link().orElseThrow()))
                : node;
    }

    /** A link within the page. Unlike a button, it can be broken across lines. */
    HTMLElement link(Node content, Runnable action) {
        HTMLElement link =
                Dom.element("a", "", content).withAttr("role", "link").withAttr("tabindex", "0");
        Dom.on(link, "click", () -> context.session().attempt(action));
        Dom.listen(link, "keydown", (KeyboardEvent event) -> {
            if (event.getKey().equals("Enter")) {
                event.preventDefault();
                link.click();
            }
        });
        return link;
    }

    /** Its outline, or its source if that could not be set. */
    private static Node formula(String tex, boolean display) {
        Optional<String> outline = PageData.file("formulas/" + (display ? "display/" : "inline/") + tex);
        if (outline.isEmpty()) {
            return Dom.text(display ? "$$" + tex + "$$" : "$" + tex + "$");
        }
        String[] parts = outline.get().split(" ", 4);
        int width = Integer.parseInt(parts[0]);
        int ascent = Integer.parseInt(parts[1]);
        int descent = Integer.parseInt(parts[2]);
        Element path = Dom.svg("path");
        path.setAttribute("d", parts[3]);
        Element svg = Dom.svg("svg");
        svg.setAttribute("viewBox", "0 " + -ascent + " " + width + " " + (ascent + descent));
        svg.appendChild(path);
        HTMLElement formula =
                Dom.element("span", "formula", svg).withAttr("role", "img").withAttr("aria-label", tex);
        formula.getStyle().setProperty("--width", width / EM + "em");
        formula.getStyle().setProperty("--descent", descent / EM + "em");
        return formula;
    }

    private HTMLElement code(TextBlock.Code code) {
        CodeLines lines = new CodeLines()
                .show(code.text(), CodeStyles.of(code.text(), code.highlights(), Optional.empty()), Set.of());
        HTMLElement listing = Dom.div("listing");
        if (code.text().contains("\n") && canCopy()) {
            listing.appendChild(context.iconButton(
                    Icons.COPY,
                    Message.of("prose.copy"),
                    () -> copy(
                            code.text() + "\n",
                            done -> context.session().tell(done ? "editor.showAs.copied" : "study.uncopied"))));
        }
        return Dom.append(listing, lines.element());
    }

    private HTMLElement picture(TextBlock.Picture picture) {
        Optional<String> address = picture.source() instanceof LessonSource lesson
                ? PageData.file("pictures/" + lesson.name() + "/" + picture.file())
                : Optional.empty();
        if (address.isEmpty()) {
            Text failure = picture.failure(new InputError("study.unpublished"));
            return Dom.element("p", "muted", Dom.text((picture.words() + " " + context.say(failure)).strip()));
        }
        String words = picture.words().isBlank() ? picture.file() : picture.words();
        Supplier<HTMLElement> image =
                () -> Dom.element("img", "").withAttr("src", address.get()).withAttr("alt", words);
        HTMLElement enlarge = link(
                image.get(),
                () -> new Modal(context, "enlarged", Text.of(words), image.get()).show(Message.of("ui.close")));
        enlarge.setAttribute("title", context.say(Message.of("prose.picture.enlarge")));
        return Dom.element("figure", "", enlarge, Dom.element("figcaption", "muted", Dom.text(picture.words())));
    }

    private HTMLElement list(TextBlock.Items items) {
        HTMLElement list = Dom.element(items.first().isPresent() ? "ol" : "ul", "");
        items.first().ifPresent(first -> list.setAttribute("start", String.valueOf(first)));
        items.items().forEach(item -> list.appendChild(fill(Dom.element("li", ""), item)));
        return list;
    }

    private HTMLElement table(TextBlock.Table table) {
        HTMLElement grid = Dom.element("table", "");
        for (int i = 0; i < table.rows().size(); i++) {
            HTMLElement row = Dom.element("tr", "");
            for (List<TextSpan> cell : table.rows().get(i)) {
                row.appendChild(spans(i == 0 ? "th" : "td", cell));
            }
            grid.appendChild(row);
        }
        return Dom.div("grid", grid);
    }

    @JSFunctor
    private interface Copied extends JSObject {
        void run(boolean done);
    }

    @JSBody(script = "return !!navigator.clipboard;")
    private static native boolean canCopy();

    @JSBody(
            params = {"text", "then"},
            script =
                    "navigator.clipboard.writeText(text).then(function() { then(true); }, function() { then(false); });")
    private static native void copy(String text, Copied then);
}
