package dtlab.window.prose;

import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.picture.PictureFile;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import java.io.ByteArrayInputStream;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Popup;
import javafx.stage.Screen;

/** A lesson's picture with its words under it, fitted to the room that it is given. A click or Enter enlarges it. */
public final class PictureView extends Region {
    /** A larger picture is scaled down as it is decoded. */
    private static final int LONGEST_SIDE = 2560;

    private static final int SHORTEST_SIDE = 320;
    private static final double MOST_MAGNIFIED = 3;

    /** Among text, a picture is at most this many times as tall as the words under it are large, or 3/5 as tall as the text is wide. */
    private static final double TALLEST_IN_EMS = 20;

    private static final int MOST_KEPT = 8;

    /** A step's text is set anew at each of its phases, and need not decode its pictures again. */
    private static final Map<Decoded, SoftReference<Image>> DECODED = new HashMap<>();

    private record Decoded(ByteBuffer bytes, int longestSide) {}

    private final PictureFile file;
    private final ImageView view;
    private final Rectangle paper = new Rectangle(0, 0, Color.WHITE);
    private final Label caption;
    private final int quarterTurns;
    private final boolean fills;
    private int decodedSide = LONGEST_SIDE;

    private PictureView(PictureFile file, String words, boolean fills) {
        this.file = file;
        quarterTurns = file.header().quarterTurns();
        this.fills = fills;
        view = new ImageView(decoded(file, LONGEST_SIDE));
        view.setRotate(90 * quarterTurns);
        caption = new Label(words);
        caption.setWrapText(true);
        caption.getStyleClass().add("caption");
        getStyleClass().add("picture");
        setMinSize(0, fills ? 0 : USE_PREF_SIZE);
        // A drawing with no background was made for white paper, and would vanish in the dark theme.
        getChildren().addAll(paper, view, caption);
    }

    /**
     * The picture, or words that say why it cannot be shown.
     *
     * @param fills whether it takes all the room that it is given, in place of the height that suits a text
     */
    public static Node of(TextBlock.Picture picture, Lang lang, boolean fills) {
        try {
            var view = new PictureView(picture.read(), picture.words(), fills);
            view.setAccessibleRole(AccessibleRole.BUTTON);
            view.setAccessibleText(picture.words().isBlank() ? picture.file() : picture.words());
            view.setAccessibleHelp(Message.of("prose.picture.enlarge").in(lang));
            view.setFocusTraversable(true);
            view.setOnMouseClicked(event -> view.enlarge());
            view.setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ENTER) {
                    view.enlarge();
                }
            });
            return view;
        } catch (InputError e) {
            var label = new Label((picture.words() + "\n" + picture.failure(e).in(lang)).strip());
            label.getStyleClass().add("muted");
            label.setWrapText(true);
            label.setMinHeight(USE_PREF_SIZE);
            return label;
        }
    }

    private static Image decoded(PictureFile file, int longestSide) {
        int most = Math.max(file.header().width(), file.header().height()) > longestSide ? longestSide : 0;
        var key = new Decoded(ByteBuffer.wrap(file.bytes()), most);
        SoftReference<Image> kept = DECODED.get(key);
        Image image = kept == null ? null : kept.get();
        if (image == null) {
            image = new Image(new ByteArrayInputStream(file.bytes()), most, most, true, true);
            if (DECODED.size() >= MOST_KEPT) {
                DECODED.clear();
            }
            DECODED.put(key, new SoftReference<>(image));
        }
        if (image.isError() || image.getWidth() < 1 || image.getHeight() < 1) {
            throw new InputError("prose.picture.damaged");
        }
        return image;
    }

    /** Over the whole window, until a click or a key. */
    private void enlarge() {
        Node root = getScene().getRoot();
        Bounds window = root.localToScreen(root.getLayoutBounds());
        var cover = new StackPane(new PictureView(file, caption.getText(), true));
        cover.setId("enlarged");
        cover.setPrefSize(window.getWidth(), window.getHeight());
        var popup = new Popup();
        popup.getContent().add(cover);
        popup.setAutoHide(true);
        popup.setAutoFix(false);
        cover.setOnMouseClicked(event -> popup.hide());
        popup.getScene().setOnKeyPressed(event -> {
            popup.hide();
            event.consume();
        });
        popup.show(getScene().getWindow(), window.getMinX(), window.getMinY());
    }

    private double naturalWidth() {
        return quarterTurns % 2 == 0 ? file.header().width() : file.header().height();
    }

    private double naturalHeight() {
        return quarterTurns % 2 == 0 ? file.header().height() : file.header().width();
    }

    private double captionHeight(double width) {
        return caption.getText().isBlank() ? 0 : Math.ceil(caption.prefHeight(width));
    }

    private double scale(double width, double height) {
        return Math.max(
                0, Math.min(fills ? MOST_MAGNIFIED : 1, Math.min(width / naturalWidth(), height / naturalHeight())));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return fills
                ? 0
                : Math.min(naturalWidth(), TALLEST_IN_EMS * caption.getFont().getSize());
    }

    @Override
    protected double computePrefHeight(double width) {
        double across = width < 0 ? computePrefWidth(-1) : width;
        double tallest = Math.max(TALLEST_IN_EMS * caption.getFont().getSize(), across * 3 / 5);
        return naturalHeight() * scale(across, tallest) + captionHeight(across);
    }

    @Override
    protected void layoutChildren() {
        double words = captionHeight(getWidth());
        double scale = scale(getWidth(), getHeight() - words);
        double height = Math.floor(naturalHeight() * scale);
        double top = Math.floor((getHeight() - words - height) / 2);
        paper.setWidth(Math.max(0, naturalWidth() * scale - 2));
        paper.setHeight(Math.max(0, height - 2));
        // A fit of 0 would mean the picture's own size.
        view.setFitWidth(Math.max(1, file.header().width() * scale));
        view.setFitHeight(Math.max(1, file.header().height() * scale));
        // Drawing at under half the size skips pixels and breaks thin lines, so a smaller copy is decoded for that.
        double needed = Math.max(view.getFitWidth(), view.getFitHeight())
                * Screen.getPrimary().getOutputScaleX();
        int side = LONGEST_SIDE;
        while (side / 2.0 >= Math.max(needed, SHORTEST_SIDE) && file.header().frames() == 1) {
            side /= 2;
        }
        if (side != decodedSide) {
            decodedSide = side;
            view.setImage(decoded(file, side));
        }
        positionInArea(paper, 0, top, getWidth(), height, 0, HPos.CENTER, VPos.CENTER);
        positionInArea(view, 0, top, getWidth(), height, 0, HPos.CENTER, VPos.CENTER);
        layoutInArea(caption, 0, top + height, getWidth(), words, 0, HPos.CENTER, VPos.TOP);
    }
}
