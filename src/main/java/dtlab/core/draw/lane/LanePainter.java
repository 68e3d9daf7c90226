package dtlab.core.draw.lane;

import dtlab.core.draw.LaneMoment;
import dtlab.core.draw.LaneTrack;
import dtlab.core.draw.PreparedRun;
import dtlab.core.draw.surface.Box;
import dtlab.core.draw.surface.LaneMarker;
import dtlab.core.draw.surface.Pen;
import dtlab.core.draw.surface.TextStyle;
import dtlab.core.experiment.settings.EngineChoice;
import java.util.List;
import java.util.function.Function;

/**
 * Paints one lane: its name and code, its stage, and its numbers. A wide lane has them side by side and a narrow one
 * stacks them. Sizes depend on the whole exhibit and never on the lane, so all stages have one scale.
 */
final class LanePainter {
    private static final double SIDE_BY_SIDE_FROM = 600;
    private static final double ROOMY_FROM = 900;
    private static final double TWO_COLUMNS_FROM = 520;

    /** A narrow lane has its words in one line below this height, and its stage in that same line below the next. */
    private static final double STACKED_FROM = 110;

    private static final double TWO_LINES_FROM = 46;
    private static final double READING_WIDTH = 156;
    private static final double MARKER = 24;
    private static final double CAPTION_GAP = 8;
    private static final int MOST_STACKED_LINES = 8;

    private final Pen pen;
    private final PreparedRun prepared;
    private final boolean withValues;

    private final boolean roomForValues;
    private final boolean blanks;

    LanePainter(Pen pen, PreparedRun prepared, LanesPainter.Detail detail) {
        this.pen = pen;
        this.prepared = prepared;
        blanks = detail == LanesPainter.Detail.BLANK;
        withValues = detail == LanesPainter.Detail.LINE_VALUES;
        roomForValues = withValues || detail == LanesPainter.Detail.ROOM_FOR_VALUES;
    }

    /** The height at which a lane of this width leaves nothing out. */
    static double naturalHeight(PreparedRun prepared, double width) {
        double stage = prepared.tracks().get(0).view().sameScale()
                ? 280
                : prepared.framing().height() < 1e-9 ? 88 : 124;
        double words = 34 + (Math.min(12, longestListing(prepared)) + 1) * TextStyle.CODE.leading();
        return width >= SIDE_BY_SIDE_FROM ? Math.max(stage, words) : Math.max(246, stage + words + 96);
    }

    void paint(LaneMoment moment, Box box) {
        pen.fill(box, pen.palette().panel());
        pen.fill(box.leftPart(4), pen.palette().lane(moment.track().index()));
        Box inner = box.inset(12, box.height() < 70 ? 1 : 4, 10, 1);
        if (box.width() >= SIDE_BY_SIDE_FROM && box.height() >= bannerFrom()) {
            banner(moment, inner);
        } else if (box.width() >= (box.height() < 240 ? TWO_COLUMNS_FROM : SIDE_BY_SIDE_FROM)
                && box.width() < ROOMY_FROM
                && inner.height() >= wordsHeight() + ReadoutPainter.fullHeight(moment) + 6) {
            twoColumns(moment, inner);
        } else if (box.width() >= SIDE_BY_SIDE_FROM) {
            sideBySide(moment, inner);
        } else if (box.height() >= STACKED_FROM) {
            stacked(moment, inner);
        } else {
            compact(moment, inner, box.height() >= TWO_LINES_FROM);
        }
    }

    /** A small lane keeps its stage, its name, and its first number if the names leave room for it. */
    private void compact(LaneMoment moment, Box box, boolean twoLines) {
        double names = MARKER + widest(this::briefHeading, TextStyle.STRONG);
        double leastStage = twoLines ? 0 : Math.min(140, box.width() * 0.45);
        boolean numbered = !moment.readings().isEmpty()
                && Math.min(names, 230) + leastStage + READING_WIDTH + CAPTION_GAP <= box.width();
        Box line = twoLines ? box.topPart(TextStyle.HEADING.leading()) : box;
        Box rest = line.inset(0, 0, numbered ? READING_WIDTH + CAPTION_GAP : 0, 0);
        Box words = rest.leftPart(Math.min(names, rest.width() - leastStage));
        int index = moment.track().index();
        LaneMarker.fill(pen, index, words.x() + 8, words.centreY(), 14);
        String title = title(moment.track());
        Box room = words.inset(MARKER, 0, 0, 0);
        Box beside = room.inset(
                pen.text(title, room, Pen.LEFT, TextStyle.STRONG, pen.palette().ink()) + 4, 0, 0, 0);
        moment.lane()
                .setup()
                .engine()
                .map(use -> pen.say(use.briefCaption(title)))
                .filter(caption -> fits(caption, beside))
                .ifPresent(caption -> pen.text(
                        caption,
                        beside,
                        Pen.LEFT,
                        TextStyle.SMALL,
                        pen.palette().muted()));
        if (numbered && blanks) {
            ReadoutPainter.blanks(pen, moment, line.rightPart(READING_WIDTH).inset(0, (line.height() - 20) / 2));
        } else if (numbered) {
            ReadoutPainter.reading(pen, moment.readings().get(0), line.rightPart(READING_WIDTH), 17);
        }
        Box middle = rest.inset(words.width() + CAPTION_GAP, 0, 0, 0);
        if (twoLines && longestListing() == 1 && bareCodeWidth(TextStyle.CODE) <= middle.width()) {
            CodePainter.paint(pen, moment, middle.inset(0, 2), TextStyle.CODE, false);
        }
        stage(moment, twoLines ? box.below(line.height()) : middle);
    }

    private String briefHeading(LaneTrack track) {
        return title(track)
                + track.lane()
                        .setup()
                        .engine()
                        .map(use -> "  " + pen.say(use.briefCaption(title(track))))
                        .orElse("");
    }

    /** The width that shows every line whole, but for its comment. */
    private double bareCodeWidth(TextStyle code) {
        return prepared.tracks().stream()
                        .flatMap(track -> track.listing().stream())
                        .mapToDouble(line -> pen.width(CodePainter.withoutComment(line), code))
                        .max()
                        .orElse(0)
                + 1;
    }

    /** The width for the words: their usual share of the lane, or more where the code would otherwise be cut. */
    private double wordsShare(Box box, TextStyle code, double usual, double most) {
        return Math.max(box.width() * usual, Math.min(box.width() * most, bareCodeWidth(code)));
    }

    /** The height from which a wide lane has its words above its stage. A flat stage needs little height. */
    private double bannerFrom() {
        return prepared.framing().height() < 1e-9 && longestListing() <= 2
                ? 170
                : prepared.tracks().get(0).view().sameScale() ? 700 : Math.max(260, longestListing() * 70);
    }

    private int longestListing() {
        return longestListing(prepared);
    }

    private static int longestListing(PreparedRun prepared) {
        return prepared.tracks().stream()
                .mapToInt(track -> track.listing().size())
                .max()
                .orElse(0);
    }

    private void banner(LaneMoment moment, Box box) {
        TextStyle code = TextStyle.CODE.sized(longestListing() <= 2 ? 20 : 16);
        double height = Math.min(
                box.height() * 0.45,
                Math.max(ReadoutPainter.fullHeight(moment) + 14, 26 + longestListing() * code.leading()));
        double numbersWidth = Math.min(270, box.width() * 0.34);
        Box words = box.topPart(height).inset(0, 0, numbersWidth + 16, 0);
        words = words.below(heading(moment, words, 1) + 2);
        double codeWidth = Math.min(words.width(), codeWidth(code));
        CodePainter.paint(pen, moment, words.leftPart(codeWidth), code, withValues);
        note(moment, words.inset(codeWidth + 20, 3, 0, 0));
        numbers(moment, box.topPart(height).rightPart(numbersWidth));
        stage(moment, box.below(height + 2));
    }

    /** With the numbers under the code, a lane that is not very wide keeps a wide stage. */
    private void twoColumns(LaneMoment moment, Box box) {
        Box left = box.leftPart(
                Math.min(wordsShare(box, TextStyle.CODE, 0.46, 0.6), Math.max(215, wordsWidth(TextStyle.CODE))));
        Box numbers = left.inset(0, 0, 0, 3).bottomPart(ReadoutPainter.fullHeight(moment));
        Box words = left.inset(0, 0, 0, numbers.height() + 4);
        words = words.below(heading(moment, words, 1));
        note(moment, words.below(CodePainter.paint(pen, moment, words, TextStyle.CODE, withValues)));
        numbers(moment, numbers.leftPart(Math.min(240, numbers.width())));
        stage(moment, box.inset(left.width() + 14, 0, 0, 0));
    }

    private double wordsHeight() {
        boolean aside = widest(this::caption, TextStyle.SMALL)
                        + widest(track -> pen.say(track.lane().lane().note()), TextStyle.SMALL)
                > 0;
        return TextStyle.HEADING.leading()
                + longestListing() * TextStyle.CODE.leading()
                + (aside ? TextStyle.SMALL.leading() : 0);
    }

    private void sideBySide(LaneMoment moment, Box box) {
        TextStyle code = TextStyle.CODE.sized(box.height() >= 150 && box.width() >= 900 ? 16 : 14);
        boolean roomForCaptions = box.width() >= 740 && widest(this::caption, TextStyle.SMALL) > 0;
        double wordsWidth = Math.min(wordsShare(box, code, roomForCaptions ? 0.44 : 0.34, 0.46), wordsWidth(code));
        double numbersWidth = Math.max(176, Math.min(230, box.width() * 0.2));
        Box words = box.leftPart(wordsWidth);
        words = words.below(heading(moment, words, box.height() >= 150 ? 2 : 1));
        double noteRoom = moment.lane().lane().note().isEmpty() || words.height() < 4 * code.leading()
                ? 0
                : TextStyle.SMALL.leading();
        words = words.below(CodePainter.paint(pen, moment, words.inset(0, 0, 0, noteRoom), code, withValues));
        note(moment, words.below(words.height() > 40 ? 6 : 0));
        stage(moment, box.inset(wordsWidth + 12, 0, numbersWidth + 10, 0));
        numbers(moment, box.rightPart(numbersWidth).inset(0, 0, 0, box.height() < 70 ? 0 : 3));
    }

    private void stacked(LaneMoment moment, Box box) {
        int titleLines =
                box.height() > 240 && widest(track -> title(track), TextStyle.HEADING) > box.width() - MARKER ? 2 : 1;
        heading(moment, box, titleLines);
        boolean captionsBeside = prepared.tracks().stream()
                .allMatch(track -> MARKER
                                + pen.width(title(track), TextStyle.HEADING)
                                + CAPTION_GAP
                                + 1
                                + pen.width(caption(track), TextStyle.SMALL)
                        <= box.width());
        double captionRoom = widest(this::caption, TextStyle.SMALL) == 0 || captionsBeside
                ? 0
                : TextStyle.SMALL.leading()
                        * (box.height() > 120 && widest(this::caption, TextStyle.SMALL) > box.width() ? 2 : 1);
        Box rest = box.below(titleLines * TextStyle.HEADING.leading() + captionRoom);
        double numbers = rest.height() > 210
                ? ReadoutPainter.fullHeight(moment)
                : rest.height() > 130 ? 44 : rest.height() > 50 ? 22 : 0;
        if (numbers > 0) {
            numbers(moment, rest.bottomPart(numbers + 3).topPart(numbers));
            rest = rest.inset(0, 0, 0, numbers + 5);
        }
        int lines = Math.min(Math.min(longestListing(), MOST_STACKED_LINES), (int)
                (rest.height() * 0.36 / TextStyle.CODE.leading()));
        CodePainter.paint(pen, moment, rest.topPart(lines * TextStyle.CODE.leading()), TextStyle.CODE, withValues);
        rest = rest.below(lines * TextStyle.CODE.leading() + 2);
        double noteWidth = widest(track -> pen.say(track.lane().lane().note()), TextStyle.SMALL);
        if (noteWidth > 0 && rest.height() > 150) {
            double noteHeight = Math.min(3, Math.ceil(noteWidth * 1.1 / rest.width())) * TextStyle.SMALL.leading();
            note(moment, rest.topPart(noteHeight));
            rest = rest.below(noteHeight + 2);
        }
        stage(moment, rest);
    }

    private void stage(LaneMoment moment, Box box) {
        var stage = new StagePainter(pen, prepared, box);
        if (blanks) {
            stage.paintBlank(List.of(moment));
        } else {
            stage.paint(List.of(moment));
        }
    }

    private void numbers(LaneMoment moment, Box box) {
        if (blanks) {
            ReadoutPainter.blanks(pen, moment, box);
        } else {
            ReadoutPainter.paint(pen, moment, box);
        }
    }

    private double heading(LaneMoment moment, Box box, int mostLines) {
        TextStyle type = box.height() < TextStyle.HEADING.leading() ? TextStyle.STRONG : TextStyle.HEADING;
        LaneMarker.fill(pen, moment.track().index(), box.x() + 8, box.y() + type.leading() / 2, 14);
        Box room = box.inset(MARKER, 0, 0, 0).topPart(type.leading() * mostLines);
        EngineChoice engine = moment.lane().setup().engine().orElse(null);
        if (engine != null) {
            return captioned(title(moment.track()), engine, box, type);
        }
        if (mostLines == 1 && pen.width(title(moment.track()), type) > room.width()) {
            pen.text(
                    title(moment.track()),
                    room,
                    Pen.LEFT,
                    TextStyle.STRONG,
                    pen.palette().ink());
            return type.leading();
        }
        return pen.paragraph(title(moment.track()), room, type, pen.palette().ink());
    }

    /**
     * An engine lane's title and caption. The caption goes beside the title, or else under it. A low lane would rather
     * leave out the callback than the code, and the code than the evidence.
     */
    private double captioned(String title, EngineChoice engine, Box box, TextStyle type) {
        Box row = box.inset(MARKER, 0, 0, 0).topPart(type.leading());
        Box beside =
                row.inset(pen.text(title, row, Pen.LEFT, type, pen.palette().ink()) + CAPTION_GAP, 0, 0, 0);
        Box under = box.below(type.leading());
        String whole = pen.say(engine.caption(title));
        String brief = pen.say(engine.briefCaption(title));
        boolean onlyCodeFits = (int) (under.height() / TextStyle.CODE.leading()) == 1;
        boolean flat = under.height() < TextStyle.SMALL.size();
        if (fits(whole, beside) || (onlyCodeFits && fits(brief, beside)) || flat) {
            captionLine(whole, brief, beside);
            return type.leading();
        }
        if (box.height() > 120) {
            return type.leading()
                    + pen.paragraph(
                            whole,
                            under.topPart(2 * TextStyle.SMALL.leading()),
                            TextStyle.SMALL,
                            pen.palette().muted());
        }
        Box line = under.topPart(Math.min(under.height(), TextStyle.SMALL.leading()));
        captionLine(whole, brief, line);
        return type.leading() + line.height();
    }

    private void captionLine(String whole, String brief, Box line) {
        pen.text(
                fits(whole, line) ? whole : brief,
                line,
                Pen.LEFT,
                TextStyle.SMALL,
                pen.palette().muted());
    }

    private boolean fits(String caption, Box box) {
        return pen.width(caption, TextStyle.SMALL) <= box.width();
    }

    private String caption(LaneTrack track) {
        return track.lane()
                .setup()
                .engine()
                .map(use -> pen.say(use.caption(title(track))))
                .orElse("");
    }

    private void note(LaneMoment moment, Box box) {
        // A note is an aside: better none than half of one.
        String words = pen.say(moment.lane().lane().note());
        if (pen.wrap(words, TextStyle.SMALL, box.width(), 9).size() * TextStyle.SMALL.leading() <= box.height()) {
            pen.paragraph(words, box, TextStyle.SMALL, pen.palette().muted());
        }
    }

    private double codeWidth(TextStyle code) {
        return prepared.tracks().stream()
                        .flatMap(track -> track.listing().stream())
                        .mapToDouble(line -> pen.width(line, code))
                        .max()
                        .orElse(0)
                + (roomForValues ? CodePainter.VALUE_WIDTH : 0)
                + 8;
    }

    private double wordsWidth(TextStyle code) {
        double notes = Math.min(250, widest(track -> pen.say(track.lane().lane().note()), TextStyle.SMALL));
        double headings = prepared.tracks().stream()
                .mapToDouble(track -> pen.width(title(track), TextStyle.HEADING)
                        + (caption(track).isEmpty() ? 0 : CAPTION_GAP + 1 + pen.width(caption(track), TextStyle.SMALL)))
                .max()
                .orElse(0);
        return Math.ceil(Math.max(Math.max(codeWidth(code), notes), headings + MARKER));
    }

    private double widest(Function<LaneTrack, String> words, TextStyle type) {
        return prepared.tracks().stream()
                .mapToDouble(track -> pen.width(words.apply(track), type))
                .max()
                .orElse(0);
    }

    private String title(LaneTrack track) {
        return pen.say(track.lane().lane().title());
    }
}
