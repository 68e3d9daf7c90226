package dtlab.core.player.lecture;

import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import java.util.ArrayList;
import java.util.List;

/** Fills slides in order, and starts a new one when the next thing does not fit. */
final class SlidePacker {
    private static final int FORMULA_ROWS = 3;
    private static final int PICTURE_ROWS = 11;

    private final List<Slide> slides = new ArrayList<>();
    private final List<Slide.Part> open = new ArrayList<>();

    /** Adds parts that stay together. */
    void add(List<Slide.Part> parts) {
        if (rowsOfParts(open) + rowsOfParts(parts) > SlideSize.ROWS) {
            endSlide();
        }
        open.addAll(parts);
    }

    void endSlide() {
        repeatSlide();
        open.clear();
    }

    /** Ends the slide, and starts the next with the same things on it. */
    private void repeatSlide() {
        if (!open.isEmpty()) {
            slides.add(new Slide(List.copyOf(open)));
        }
    }

    /** Ends the slide. The next starts as a copy of it if these parts fit under that, and else with its last paragraph. */
    void buildUpTo(List<Slide.Part> parts) {
        repeatSlide();
        if (!open.isEmpty() && rowsOfParts(open) + rowsOfParts(parts) > SlideSize.ROWS) {
            open.subList(0, open.size() - 1).clear();
            open.removeIf(part -> !(part instanceof Slide.Prose prose && prose.block() instanceof TextBlock.Paragraph));
        }
        open.addAll(parts);
    }

    List<Slide> finish() {
        endSlide();
        return List.copyOf(slides);
    }

    private static int rowsOfParts(List<Slide.Part> parts) {
        return parts.stream().mapToInt(SlidePacker::rows).sum();
    }

    private static int rows(Slide.Part part) {
        if (part instanceof Slide.Listing listing) {
            return listing.lines().size();
        } else if (part instanceof Slide.Prose prose) {
            return rows(prose.block());
        } else if (part instanceof Slide.Answer answer) {
            return rows(answer.block());
        } else if (part instanceof Slide.TaskGoal goal) {
            return SlideSize.rows(goal.goal().words());
        } else if (part instanceof Slide.Reason reason) {
            return rowsOfSpans(reason.choice().words())
                    + rowsOfBlocks(reason.choice().reason());
        }
        return 0;
    }

    private static int rowsOfBlocks(List<TextBlock> blocks) {
        return blocks.stream().mapToInt(SlidePacker::rows).sum();
    }

    /** A row of prose is higher than one of code, and has a gap under it. */
    private static int rowsOfSpans(List<TextSpan> spans) {
        return SlideSize.rows(TextSpan.plain(spans)) + 1;
    }

    private static int rows(TextBlock block) {
        if (block instanceof TextBlock.Paragraph paragraph) {
            return rowsOfSpans(paragraph.spans());
        } else if (block instanceof TextBlock.Heading heading) {
            return rowsOfSpans(heading.spans());
        } else if (block instanceof TextBlock.Code code) {
            return code.text().split("\n", -1).length;
        } else if (block instanceof TextBlock.Quote quote) {
            return rowsOfBlocks(quote.blocks());
        } else if (block instanceof TextBlock.Items items) {
            return items.items().stream().mapToInt(SlidePacker::rowsOfBlocks).sum();
        } else if (block instanceof TextBlock.Table table) {
            return table.rows().stream().mapToInt(SlidePacker::rowsOfCells).sum();
        }
        return block instanceof TextBlock.Picture ? PICTURE_ROWS : FORMULA_ROWS;
    }

    private static int rowsOfCells(List<List<TextSpan>> cells) {
        return rowsOfSpans(cells.stream().flatMap(List::stream).toList());
    }

    /** A table or a list in pieces that each fit a slide. Each piece of a table has its head. */
    static List<TextBlock> pieces(TextBlock block) {
        var pieces = new ArrayList<TextBlock>();
        if (block instanceof TextBlock.Items items) {
            for (List<TextBlock> item : items.items()) {
                pieces.add(new TextBlock.Items(
                        items.first().stream().map(n -> n + pieces.size()).findFirst(), List.of(item)));
            }
        } else if (block instanceof TextBlock.Table table && table.rows().size() > 1) {
            List<List<List<TextSpan>>> body =
                    table.rows().subList(1, table.rows().size());
            int most = Math.max(1, SlideSize.ROWS * table.rows().size() / rows(table) - 1);
            for (List<List<List<TextSpan>>> page : SlideSize.pages(body, most)) {
                var rows = new ArrayList<>(table.rows().subList(0, 1));
                rows.addAll(page);
                pieces.add(new TextBlock.Table(rows));
            }
        } else {
            pieces.add(block);
        }
        return pieces;
    }
}
