package dtlab.export.handout;

import dtlab.core.lesson.ExperimentLink;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Writes a lesson's text as HTML. */
final class HandoutProse {
    private final HtmlBuilder html;
    private final Function<ExperimentLink, Optional<String>> anchors;
    private final List<ExperimentLink> links = new ArrayList<>();

    /** {@code anchors} gives the id that a link leads to, if it is to lead anywhere. */
    HandoutProse(HtmlBuilder html, Function<ExperimentLink, Optional<String>> anchors) {
        this.html = html;
        this.anchors = anchors;
    }

    /** The links that were written since the last call. */
    List<ExperimentLink> takeLinks() {
        List<ExperimentLink> taken = List.copyOf(links);
        links.clear();
        return taken;
    }

    void blocks(List<TextBlock> blocks) {
        blocks.forEach(block -> block(block, false));
    }

    /** With {@code blanks}, each measured number is a line to write on. */
    void block(TextBlock block, boolean blanks) {
        if (block instanceof TextBlock.Paragraph paragraph) {
            html.open("p");
            spans(paragraph.spans(), blanks);
        } else if (block instanceof TextBlock.Heading heading) {
            html.open("h3");
            spans(heading.spans(), blanks);
        } else if (block instanceof TextBlock.Code code) {
            html.open("pre").element("code", code.text());
        } else if (block instanceof TextBlock.Formula formula) {
            html.open("p class=\"display\"").formula(formula.tex(), true);
        } else if (block instanceof TextBlock.Picture picture) {
            html.open("figure class=\"picture\"").picture(picture);
        } else if (block instanceof TextBlock.Answer answer) {
            html.open("blockquote");
            answer.blocks().forEach(inner -> block(inner, blanks));
        } else if (block instanceof TextBlock.Quote quote) {
            html.open("blockquote");
            quote.blocks().forEach(inner -> block(inner, blanks));
        } else if (block instanceof TextBlock.Items list) {
            html.open(list.first().isPresent() ? "ol start=\"" + list.first().getAsInt() + "\"" : "ul");
            for (List<TextBlock> item : list.items()) {
                html.open("li");
                item.forEach(inner -> block(inner, blanks));
                html.close();
            }
        } else {
            html.open("table");
            rows(((TextBlock.Table) block).rows(), blanks);
        }
        html.close();
    }

    private void rows(List<List<List<TextSpan>>> rows, boolean blanks) {
        for (int i = 0; i < rows.size(); i++) {
            html.open("tr");
            for (List<TextSpan> cell : rows.get(i)) {
                html.open(i == 0 ? "th" : "td");
                spans(cell, blanks);
                html.close();
            }
            html.close();
        }
    }

    void spans(List<TextSpan> spans, boolean blanks) {
        for (TextSpan span : spans) {
            span.link().ifPresent(links::add);
            if (blanks && span.link().filter(ExperimentLink::isFigure).isPresent()) {
                /* The unit stays. */
                html.element("span class=\"blank\"", "").text(span.text().replaceFirst("(?s).*\\p{Nd}", ""));
                continue;
            }
            if (span.isFormula()) {
                html.formula(span.text(), false);
                continue;
            }
            var tags = new ArrayList<String>();
            span.link().flatMap(anchors).ifPresent(id -> tags.add("a href=\"#" + id + "\""));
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
