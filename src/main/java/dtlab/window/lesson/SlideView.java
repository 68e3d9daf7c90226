package dtlab.window.lesson;

import dtlab.core.lesson.Choice;
import dtlab.core.lesson.Goal;
import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.TextSpan;
import dtlab.core.player.lecture.Lecture;
import dtlab.core.player.lecture.ListingLine;
import dtlab.core.player.lecture.Slide;
import dtlab.core.player.lesson.LessonFlow;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Names;
import dtlab.core.text.Numbers;
import dtlab.window.model.WindowContext;
import dtlab.window.prose.PictureView;
import dtlab.window.widgets.Nodes;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The slide beside the lanes. It is as wide as its code needs, up to half the window, and what is too large for it is
 * set smaller and never clipped. In a step with no picture it takes the lanes' place.
 */
public final class SlideView extends Region {
    /** Shares of the window's width. */
    private static final double LEAST_SHARE = 0.38;

    private static final double MOST_SHARE = 0.5;

    private static final double LARGEST_ALONE = 1.3;
    private static final double SMALLEST = 0.1;

    /** In drawing units. */
    private static final double BASE_FONT = 14;

    private static final double SHRINK = 0.98;

    private final WindowContext context;
    private final LessonPlayer player;
    private final Lecture lecture;
    private final VBox content = new VBox();

    /** At the usual size of type, or -1 until it has been measured. */
    private double neededWidth = -1;

    /** The room that the type was last fitted to. */
    private List<Double> fitted = List.of();

    public SlideView(WindowContext context) {
        this.context = context;
        player = context.lessonPlayer();
        lecture = context.files().lecture();
        setId("slide");
        setMinSize(USE_PREF_SIZE, 0);
        setPrefHeight(0);
        content.getStyleClass().add("parts");
        getChildren().add(content);
        Observable.watch(
                this::show,
                lecture.shown().map(Lecture.Shown::slide),
                player.position().map(open -> open.map(LessonFlow::hasPicture)),
                player.presenting(),
                context.zoom(),
                player.task().standing(),
                context.session().display().state().map(state -> state.picturesOnly()),
                context.words().lang());
    }

    private boolean isAlone() {
        return player.position().get().filter(at -> !LessonFlow.hasPicture(at)).isPresent()
                && player.presenting().get();
    }

    private void show() {
        Slide slide = lecture.shown().get().slide();
        content.getChildren().setAll(slide.parts().stream().map(this::node).toList());
        if (slide.parts().stream().anyMatch(Slide.TaskGoal.class::isInstance)) {
            player.task()
                    .standing()
                    .get()
                    .failedCase()
                    .ifPresent(failed ->
                            content.getChildren().add(label(context.words().now(failed.words()), "problem")));
        }
        neededWidth = -1;
        fitted = List.of();
        requestLayout();
        pseudoClassStateChanged(PseudoClass.getPseudoClass("alone"), isAlone());
        HBox.setHgrow(this, isAlone() ? Priority.ALWAYS : Priority.NEVER);
        Nodes.showIf(
                this,
                isAlone()
                        || !(slide.isEmpty()
                                || context.session().display().state().get().picturesOnly()));
    }

    @Override
    protected double computePrefWidth(double height) {
        if (neededWidth < 0) {
            setTypeSize(1);
            neededWidth = content.getChildren().stream()
                    .mapToDouble(SlideView::neededWidth)
                    .max()
                    .orElse(0);
        }
        double window = getScene() == null ? 0 : getScene().getWidth();
        double needed = neededWidth + snappedLeftInset() + snappedRightInset();
        return Math.ceil(Math.max(LEAST_SHARE * window, Math.min(Math.floor(MOST_SHARE * window), needed)));
    }

    /** Words can wrap, and code cannot. A table is better unwrapped, and a picture as large as it may be. */
    private static double neededWidth(Node part) {
        if (part instanceof PictureView) {
            return Double.MAX_VALUE;
        }
        return part.lookup(".grid") == null ? part.minWidth(-1) : part.prefWidth(-1);
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        double height = getHeight() - snappedTopInset() - snappedBottomInset();
        if (!fitted.equals(List.of(width, height))) {
            fitted = List.of(width, height);
            fit(width, height);
        }
        double used = content.prefHeight(width);
        content.resizeRelocate(snappedLeftInset(), snappedTopInset() + Math.floor((height - used) / 2), width, used);
    }

    private void fit(double width, double height) {
        double size = isAlone() ? LARGEST_ALONE : 1;
        setTypeSize(size);
        while (size > SMALLEST && (content.minWidth(-1) > width || content.prefHeight(width) > height)) {
            // Wrapped words lose height as the square of their size.
            double needed = Math.min(width / content.minWidth(-1), Math.sqrt(height / content.prefHeight(width)));
            size = needed > 0 ? size * Math.min(SHRINK, needed) : SMALLEST;
            setTypeSize(size);
        }
    }

    /** A transform would be simpler, but under one JavaFX's software renderer leaves holes in bold Chinese characters. */
    private void setTypeSize(double share) {
        double pixels = BASE_FONT * context.zoom().get() * Math.max(SMALLEST, share);
        content.setStyle("-fx-font-size: " + Numbers.fixed(pixels, 2) + "px;");
        content.applyCss();
    }

    private Node node(Slide.Part part) {
        if (part instanceof Slide.Caption caption) {
            return label(context.words().now(caption.words()), "slide-title");
        } else if (part instanceof Slide.Prose prose) {
            return block(prose.block());
        } else if (part instanceof Slide.Answer answer) {
            return styled(new VBox(block(answer.block())), "answer");
        } else if (part instanceof Slide.Listing listing) {
            return listing(listing.lines(), listing.language());
        }
        return part instanceof Slide.TaskGoal goal ? goal(goal) : reason((Slide.Reason) part);
    }

    private Node block(TextBlock block) {
        return block instanceof TextBlock.Picture picture
                ? PictureView.of(picture, context.words().lang().get(), true)
                : prose(List.of(block));
    }

    private Region prose(List<TextBlock> blocks) {
        return new ProseView(blocks, context.words().lang().get(), player::follow);
    }

    /** A sign stands beside each colour, for those who cannot tell red from green. */
    private Node listing(List<ListingLine> lines, String language) {
        boolean compared = lines.stream().anyMatch(ListingLine::isChanged);
        var rows = new VBox();
        for (ListingLine line : lines) {
            String sign = switch (line.mark()) {
                case REMOVED -> "- ";
                case ADDED -> "+ ";
                case SAME, FOLDED -> compared ? "  " : "";
            };
            Region row = prose(List.of(new TextBlock.Code(sign + line.text(), language)));
            row.setMinWidth(USE_PREF_SIZE);
            rows.getChildren().add(styled(row, "line", Names.of(line.mark())));
        }
        return styled(rows, "lines");
    }

    private Node goal(Slide.TaskGoal part) {
        boolean met = player.task().standing().get().outcomes().stream()
                .skip(part.index())
                .findFirst()
                .filter(Goal.Outcome::met)
                .isPresent();
        Label words = label(part.goal().words(), "goal-words");
        words.setAccessibleText(context.words()
                .now(met ? "course.met" : "course.unmet", part.goal().words()));
        return styled(
                new HBox(new FontIcon(met ? Feather.CHECK_CIRCLE : Feather.CIRCLE), words),
                "goal",
                met ? "right" : "open");
    }

    private Node reason(Slide.Reason part) {
        Choice choice = part.choice();
        var letter = new Label(Choice.letter(part.index()), new FontIcon(choice.right() ? Feather.CHECK : Feather.X));
        letter.setMinWidth(USE_PREF_SIZE);
        Region claim = prose(List.of(new TextBlock.Heading(choice.words())));
        claim.setPrefWidth(0);
        HBox.setHgrow(claim, Priority.ALWAYS);
        var words = new HBox(styled(letter, "heading"), claim);
        words.setAlignment(Pos.BASELINE_LEFT);
        return styled(new VBox(words, prose(choice.reason())), "reason", choice.right() ? "right" : "wrong");
    }

    private static Label label(String words, String style) {
        var label = new Label(TextSpan.unbroken(words));
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return styled(label, style);
    }

    private static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }
}
