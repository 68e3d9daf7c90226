package dtlab.core.draw.lane;

import dtlab.core.draw.CodeLine;
import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.Part;
import dtlab.core.draw.lane.RowBudget.Row;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Where a lane's words and picture go, in a panel whose corner is at the origin. It is worked out once for all lanes,
 * so their stages are the same size.
 *
 * <p>The words stand above and below the stage, or beside it. Both are tried, and the one that keeps more of what is
 * essential wins, or else the one with the larger stage. In order of importance: the name, the finding, an engine's
 * evidence, the lit lines of code, numbers that were asked for, the other lines, the note, other numbers.
 *
 * @param headroom the top of the stage that the finding is written on; 0 where it has a row of its own
 */
record LaneLayout(
        Box stage,
        double headroom,
        Map<Row, Box> rows,
        boolean beside,
        TextStyle title,
        TextStyle finding,
        TextStyle code,
        double essentialsMissed) {
    static final double PADDING = 7;

    /** A name above the stage may reach this far into the padding, rather than take a second line. */
    private static final double TITLE_OVERHANG = 5;

    /** The stage keeps at least this share of a panel's height, or with the words beside it, of its width. */
    private static final double STAGE_SHARE = 0.62;

    /** Words that are not essential leave it this share of the height. */
    private static final double USUAL_STAGE_SHARE = 0.75;

    /** The least share while numbers are asked for. */
    private static final double STAGE_SHARE_WITH_NUMBERS = 0.5;

    /** Words go beside the stage only in a panel that is this many times as wide as it is high. */
    private static final double WIDE = 2.6;

    /** A stage lower than this has no room for the finding in its sky. */
    private static final double LOWEST_SKY = 84;

    /** A finding takes about this many times its font's size, and a reading this many units. */
    private static final double FINDING_EMS = 11.5;

    static final double READING_WIDTH = 190;

    private static final int MOST_ESSENTIAL_LINES = 3;
    private static final int MOST_LINES = 9;
    private static final int MOST_MEASURED = 200;
    private static final double LARGEST_TITLE = 22;
    private static final double LARGEST_CODE = 17;

    static LaneLayout of(
            Pen pen, List<LaneTrack> tracks, LaneOptions options, boolean withCode, double width, double height) {
        var needs = new Needs(pen, tracks, options, withCode && options.parts().contains(Part.CODE));
        var panel = new Box(0, 0, width, height);
        LaneLayout stacked = stacked(needs, panel);
        if (width < WIDE * height || (stacked.rows.isEmpty() && stacked.essentialsMissed == 0)) {
            return stacked;
        }
        // A scrolling level is scaled to the stage's height, so more width would make it no larger.
        boolean scrolls = tracks.get(0).view().isScrollingField();
        return Collections.min(
                List.of(stacked, beside(needs, panel)),
                Comparator.comparingDouble(LaneLayout::essentialsMissed)
                        .thenComparingDouble(layout -> -(scrolls ? 1 : layout.stage.width()) * layout.stage.height()));
    }

    Optional<Box> row(Row row) {
        return Optional.ofNullable(rows.get(row));
    }

    private static LaneLayout stacked(Needs needs, Box panel) {
        double room = panel.width() - 2 * PADDING;
        TextStyle title = needs.titleStyle(room + 2 * TITLE_OVERHANG, panel.height() / 12);
        TextStyle code = needs.codeStyle(room - PADDING, panel.height() / 18);
        var budget = new RowBudget(
                panel.height() * (1 - needs.stageShare()),
                needs.numbersAsked() ? 0 : panel.height() * (needs.usualStageShare() - STAGE_SHARE));
        needs.ask(budget, title, code, room, false, false);
        Box rest = panel;
        var rows = new EnumMap<Row, Box>(Row.class);
        for (Row row : List.of(Row.TITLE, Row.CAPTION)) {
            rest = place(rows, row, rest, budget);
        }
        rows.computeIfPresent(Row.TITLE, (row, box) -> box.inset(-TITLE_OVERHANG, 0));
        double below = budget.total() - (rest.y() - panel.y());
        Box stage = rest.inset(0, 0, 0, below > 0 ? below + PADDING : 0);
        rest = rest.below(stage.height() + PADDING / 2);
        for (Row row : List.of(Row.CODE, Row.NOTE, Row.NUMBERS)) {
            rest = place(rows, row, rest, budget);
        }
        TextStyle finding = findingStyle(stage);
        return new LaneLayout(
                stage, needs.headroom(stage, finding), rows, false, title, finding, code, budget.essentialsMissed());
    }

    private static LaneLayout beside(Needs needs, Box panel) {
        double most = panel.width() * (1 - needs.stageShare()) - 2 * PADDING;
        TextStyle title = needs.titleStyle(most * 0.7, panel.height() / 5.5);
        TextStyle code = needs.codeStyle(most * 0.62, panel.height() / 7);
        boolean inSky = panel.height() >= LOWEST_SKY;
        double room =
                Math.min(most, Math.max(needs.widestWords(title, code), inSky ? 0 : FINDING_EMS * title.size() * 1.2));
        var budget = new RowBudget(panel.height(), 0);
        needs.ask(budget, title, code, room, true, !inSky);
        Box rest = panel.leftPart(room + 2 * PADDING).below((panel.height() - budget.total()) / 2);
        var rows = new EnumMap<Row, Box>(Row.class);
        for (Row row : Row.values()) {
            rest = place(rows, row, rest, budget);
        }
        Box stage = panel.inset(room + 2 * PADDING, 0, 0, 0);
        TextStyle finding = inSky ? findingStyle(stage) : title;
        return new LaneLayout(
                stage,
                inSky ? needs.headroom(stage, finding) : 0,
                rows,
                true,
                title,
                finding,
                code,
                budget.essentialsMissed());
    }

    private static Box place(Map<Row, Box> rows, Row row, Box rest, RowBudget budget) {
        if (budget.height(row) > 0) {
            rows.put(row, rest.topPart(budget.height(row)).inset(PADDING, 0));
        }
        return rest.below(budget.height(row));
    }

    private static TextStyle findingStyle(Box stage) {
        return TextStyle.STRONG.sized(size(Math.min(stage.width() / FINDING_EMS, stage.height() / 5), LARGEST_TITLE));
    }

    private static double size(double wanted, double largest) {
        return Math.floor(Math.max(TextStyle.SMALL.size(), Math.min(largest, wanted)));
    }

    /** What the lanes have to say, measured. */
    private record Needs(Pen pen, List<LaneTrack> tracks, LaneOptions options, boolean withCode) {
        boolean shows(Part part) {
            return options.parts().contains(part);
        }

        boolean numbersAsked() {
            return shows(Part.NUMBERS) && options.detail() != LaneOptions.Detail.PLAIN;
        }

        double stageShare() {
            return numbersAsked() ? STAGE_SHARE_WITH_NUMBERS : STAGE_SHARE;
        }

        /** An arcade screen takes all the room that the essential words leave. */
        double usualStageShare() {
            return tracks.get(0).view().isWrappingField() ? 1 : USUAL_STAGE_SHARE;
        }

        double widest(Function<LaneTrack, String> words, TextStyle style) {
            return tracks.stream()
                    .mapToDouble(track -> pen.width(words.apply(track), style))
                    .max()
                    .orElse(0);
        }

        double widestTitle(TextStyle style) {
            return widest(track -> LanePainter.title(pen, track), style) + 1;
        }

        /** A scrolling game keeps its room for the level, so where it has lit lines it shows no others. */
        private boolean showsOnlyLitLines() {
            return tracks.get(0).view().isScrollingField()
                    && tracks.stream().allMatch(track -> track.code().stream().anyMatch(CodeLine::lit));
        }

        private Stream<CodeLine> measuredLines() {
            boolean onlyLit = showsOnlyLitLines();
            return tracks.stream()
                    .flatMap(track -> track.code().stream().limit(MOST_MEASURED))
                    .filter(line -> line.lit() || !onlyLit);
        }

        double widestCode(TextStyle style) {
            return measuredLines()
                            .mapToDouble(line -> pen.width(line.bare(), style))
                            .max()
                            .orElse(0)
                    + 1;
        }

        double widestWords(TextStyle title, TextStyle code) {
            double values = options.detail() == LaneOptions.Detail.FULL ? CodePainter.VALUE_WIDTH : 0;
            double caption = widest(track -> LanePainter.caption(pen, track, true), TextStyle.SMALL);
            double words = Math.max(
                    shows(Part.TITLE) ? widestTitle(title) + (caption > 0 ? caption + PADDING : 0) : 0,
                    withCode ? widestCode(code) + PADDING + values : 0);
            return Math.ceil(Math.max(words, numbersAsked() ? READING_WIDTH : 0));
        }

        TextStyle titleStyle(double room, double largest) {
            return TextStyle.STRONG.sized(size(
                    Math.min(largest, room / widestTitle(TextStyle.STRONG) * TextStyle.STRONG.size()), LARGEST_TITLE));
        }

        TextStyle codeStyle(double room, double largest) {
            return TextStyle.CODE.sized(
                    size(Math.min(largest, room / widestCode(TextStyle.CODE) * TextStyle.CODE.size()), LARGEST_CODE));
        }

        double headroom(Box stage, TextStyle finding) {
            boolean narrow = stage.width() < FINDING_EMS * finding.size() && stage.height() > 8 * finding.leading();
            return shows(Part.VERDICT)
                    ? (narrow ? 2 : 1) * finding.leading() + (stage.height() < LOWEST_SKY ? 0 : PADDING)
                    : 0;
        }

        /** A guilty line that needs several rows takes those of its neighbours first. */
        private int scriptRows(LaneTrack track, TextStyle code, double room) {
            long lit = CodePainter.wrapped(pen, track.code(), code, room).stream()
                    .filter(CodeLine::lit)
                    .count();
            return (int) Math.max(lit, track.code().size());
        }

        void ask(RowBudget budget, TextStyle title, TextStyle code, double room, boolean beside, boolean findingRow) {
            double small = TextStyle.SMALL.leading();
            int lines = withCode
                    ? Math.min(
                            MOST_LINES,
                            tracks.stream()
                                    .mapToInt(track -> track.isAmongScripts() && !beside
                                            ? scriptRows(track, code, room)
                                            : track.code().size())
                                    .max()
                                    .orElse(0))
                    : 0;
            int lit = (int) tracks.stream()
                    .mapToLong(
                            track -> track.code().stream().filter(CodeLine::lit).count())
                    .max()
                    .orElse(0);
            lines = showsOnlyLitLines() ? Math.min(lines, lit) : lines;
            // Where all lanes run the same code, that code is still the cause.
            // A script's guilty line is understood with the lines around it.
            boolean inContext = lit > 0 && tracks.get(0).isAmongScripts();
            int essential = Math.min(lines, Math.min(MOST_ESSENTIAL_LINES, inContext ? lines : Math.max(1, lit)));
            double caption = widest(track -> LanePainter.caption(pen, track, true), TextStyle.SMALL);
            boolean captionBeside = tracks.stream()
                    .allMatch(track -> pen.width(LanePainter.title(pen, track), title)
                                    + PADDING
                                    + pen.width(LanePainter.caption(pen, track, true), TextStyle.SMALL)
                            <= room);
            int readings = tracks.stream()
                    .mapToInt(track -> LaneMoment.of(track, 0).readings().size())
                    .max()
                    .orElse(0);
            int perLine = Math.max(1, (int) (room / READING_WIDTH));

            if (beside
                    && lines > 0
                    && measuredLines()
                            .filter(line -> line.lit() || !inContext)
                            .anyMatch(line -> CodePainter.leastWidth(pen, line.bare(), code) > room)) {
                // Half a line is no use, and above the stage it may fit.
                budget.forgo(essential);
                lines = 0;
                essential = 0;
            }
            budget.require(Row.TITLE, shows(Part.TITLE) ? 1 : 0, title.leading());
            budget.require(Row.FINDING, findingRow && shows(Part.VERDICT) ? 1 : 0, title.leading());
            budget.require(Row.CAPTION, shows(Part.TITLE) && caption > 0 && !captionBeside ? 1 : 0, small);
            budget.require(Row.CODE, Math.min(1, essential), CodePainter.leading(code));
            budget.require(
                    Row.TITLE,
                    shows(Part.TITLE) && widestTitle(title) > room + (beside ? 0 : 2 * TITLE_OVERHANG) ? 1 : 0,
                    title.leading());
            budget.require(Row.NUMBERS, numbersAsked() ? LaneGrid.wrapped(readings, perLine) : 0, small);
            budget.require(Row.CODE, essential - Math.min(1, essential), CodePainter.leading(code));
            budget.offer(
                    Row.NUMBERS,
                    options.detail() == LaneOptions.Detail.FULL
                            ? LaneGrid.wrapped(readings + 2, perLine) - LaneGrid.wrapped(readings, perLine)
                            : 0,
                    small);
            budget.offer(Row.CODE, lines - essential, CodePainter.leading(code));
            budget.offer(Row.TITLE, budget.height(Row.TITLE) > 0 ? 1 : 0, Math.floor(title.size() / 5));
            double note = widest(track -> pen.say(track.lane().lane().note()), TextStyle.SMALL);
            budget.offer(
                    Row.NOTE, shows(Part.CAPTION) && note > 0 ? (int) Math.min(2, Math.ceil(note / room)) : 0, small);
            budget.offer(Row.NUMBERS, shows(Part.NUMBERS) && !numbersAsked() ? 1 : 0, small);
        }
    }
}
