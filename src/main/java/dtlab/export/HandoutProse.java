package dtlab.export;

import dtlab.lesson.Block;
import dtlab.lesson.Link;
import dtlab.lesson.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Sets a lesson's text in a handout. */
final class HandoutProse {
    private final Html html;
    private final Function<Link, Optional<String>> anchors;
    private final List<Link> links = new ArrayList<>();

    /** {@code anchors} gives the id that a link leads to, if it is to lead anywhere. */
    HandoutProse(Html html, Function<Link, Optional<String>> anchors) {
        this.html = html;
        this.anchors = anchors;
    }

    /** The links that were set since the last call. */
    List<Link> takeLinks() {
        List<Link> taken = List.copyOf(links);
        links.clear();
        return taken;
    }

    void blocks(List<Block> blocks) {
        blocks.forEach(block -> block(block, false));
    }

    /** With {@code blanks}, each measured number is a line to write on. */
    void block(Block block, boolean blanks) {
        if (block instanceof Block.Paragraph paragraph) {
            html.open("p");
            spans(paragraph.spans(), blanks);
        } else if (block instanceof Block.Heading heading) {
            html.open("h3");
            spans(heading.spans(), blanks);
        } else if (block instanceof Block.Code code) {
            html.open("pre").element("code", code.text());
        } else if (block instanceof Block.Quote quote) {
            html.open("blockquote");
            quote.blocks().forEach(inner -> block(inner, blanks));
        } else if (block instanceof Block.Items list) {
            html.open(list.first().isPresent() ? "ol start=\"" + list.first().getAsInt() + "\"" : "ul");
            for (List<Block> item : list.items()) {
                html.open("li");
                item.forEach(inner -> block(inner, blanks));
                html.close();
            }
        } else {
            html.open("table");
            rows(((Block.Table) block).rows(), blanks);
        }
        html.close();
    }

    private void rows(List<List<List<Span>>> rows, boolean blanks) {
        for (int i = 0; i < rows.size(); i++) {
            html.open("tr");
            for (List<Span> cell : rows.get(i)) {
                html.open(i == 0 ? "th" : "td");
                spans(cell, blanks);
                html.close();
            }
            html.close();
        }
    }

    void spans(List<Span> spans, boolean blanks) {
        for (Span span : spans) {
            span.link().ifPresent(links::add);
            if (blanks && span.link().filter(Link::isFigure).isPresent()) {
                /* The unit stays. */
                html.element("span class=\"blank\"", "").text(span.text().replaceFirst("(?s).*\\p{Nd}", ""));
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

    private static String tag(Span.Style style) {
        return switch (style) {
            case STRONG -> "strong";
            case EMPHASIS -> "em";
            case CODE -> "code";
        };
    }
}
