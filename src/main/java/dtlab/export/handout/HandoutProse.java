package dtlab.export.handout;

import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Writes a lesson's text as HTML. */
final class HandoutProse {
    /** Code of more lines may go over the end of a page, since moving it whole would leave too much of that page empty. */
    private static final int LONGEST_UNBROKEN = 20;

    private final HtmlBuilder html;
    private final boolean answers;
    private final Function<ExperimentLink, String> anchors;
    private final List<ExperimentLink> links = new ArrayList<>();
    private Predicate<ExperimentLink> blank = number -> false;

    /** {@code anchors} gives the id that a link leads to. Without {@code answers}, links lead nowhere. */
    HandoutProse(HtmlBuilder html, boolean answers, Function<ExperimentLink, String> anchors) {
        this.html = html;
        this.answers = answers;
        this.anchors = anchors;
    }

    /** From now on, each of these measured numbers is a line to write on. */
    void blank(Predicate<ExperimentLink> numbers) {
        blank = numbers;
    }

    /** Ruled lines to write on, under the words of a key if there is one. */
    void lines(String promptKey, int count) {
        html.open("div class=\"write\"");
        if (!promptKey.isEmpty()) {
            html.element("p", Message.of(promptKey));
        }
        for (int line = 0; line < count; line++) {
            html.element("div", "");
        }
        html.close();
    }

    void code(String text) {
        html.open(text.lines().count() > LONGEST_UNBROKEN ? "pre class=\"long\"" : "pre")
                .element("code", text.stripTrailing())
                .close();
    }

    /** The links that were written since the last call. */
    List<ExperimentLink> takeLinks() {
        List<ExperimentLink> taken = List.copyOf(links);
        links.clear();
        return taken;
    }

    void blocks(List<TextBlock> blocks) {
        blocks.forEach(this::block);
    }

    void block(TextBlock block) {
        if (block instanceof TextBlock.Code code) {
            code(code.text());
        } else if (block instanceof TextBlock.Answer && !answers) {
            lines("", 2);
        } else {
            open(block);
            html.close();
        }
    }

    /** Writes a block, all but its closing tag. */
    private void open(TextBlock block) {
        if (block instanceof TextBlock.Paragraph paragraph) {
            html.open("p");
            spans(paragraph.spans());
        } else if (block instanceof TextBlock.Heading heading) {
            html.open("h3");
            spans(heading.spans());
        } else if (block instanceof TextBlock.Formula formula) {
            html.open("p class=\"display\"").formula(formula.tex(), true);
        } else if (block instanceof TextBlock.Picture picture) {
            html.open("figure class=\"picture\"").picture(picture);
        } else if (block instanceof TextBlock.Answer answer) {
            html.open("blockquote class=\"answer\"").element("strong class=\"mark\"", Message.of("handout.answer"));
            blocks(answer.blocks());
        } else if (block instanceof TextBlock.Quote quote) {
            html.open("blockquote");
            blocks(quote.blocks());
        } else if (block instanceof TextBlock.Items list) {
            html.open(list.first().isPresent() ? "ol start=\"" + list.first().getAsInt() + "\"" : "ul");
            for (List<TextBlock> item : list.items()) {
                html.open("li");
                blocks(item);
                html.close();
            }
        } else {
            html.open("table");
            rows(((TextBlock.Table) block).rows());
        }
    }

    private void rows(List<List<List<TextSpan>>> rows) {
        for (int i = 0; i < rows.size(); i++) {
            html.open("tr");
            for (List<TextSpan> cell : rows.get(i)) {
                html.open(i == 0 ? "th" : "td");
                spans(cell);
                html.close();
            }
            html.close();
        }
    }

    void spans(List<TextSpan> spans) {
        for (TextSpan span : spans) {
            span.link().ifPresent(links::add);
            if (span.link().filter(ExperimentLink::isFigure).filter(blank).isPresent()) {
                /* The unit stays. */
                html.element("span class=\"blank\"", "").text(span.text().replaceFirst("(?s).*\\p{Nd}", ""));
                continue;
            }
            if (span.isFormula()) {
                html.formula(span.text(), false);
                continue;
            }
            var tags = new ArrayList<String>();
            span.link().filter(link -> answers).map(anchors).ifPresent(id -> tags.add("a href=\"#" + id + "\""));
            span.styles().stream().sorted().map(HandoutProse::tag).forEach(tags::add);
            tags.forEach(html::open);
            html.text(span.text());
            tags.forEach(tag -> html.close());
        }
    }

    private static String tag(TextSpan.Style style) {
        return switch (style) {
            case STRONG -> "strong";
            case EMPHASIS -> "em";
            case CODE, FORMULA -> "code";
        };
    }
}
