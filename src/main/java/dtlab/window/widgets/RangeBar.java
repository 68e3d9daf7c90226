package dtlab.window.widgets;

import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/** Two sliders on one track, for a range's ends. Each end is a control of its own to Tab and to a screen reader. */
public final class RangeBar extends StackPane {
    /** A key moves an end by this share of the track. */
    private static final double KEY_STEP = 0.02;

    public final Slider low = new Slider(0, 1, 0);
    public final Slider high = new Slider(0, 1, 1);

    public RangeBar() {
        getStyleClass().add("range-bar");
        high.getStyleClass().add("upper");
        getChildren().addAll(low, high);
        low.setBlockIncrement(KEY_STEP);
        high.setBlockIncrement(KEY_STEP);
        low.valueProperty()
                .addListener((property, was, now) -> high.setValue(Math.max(high.getValue(), low.getValue())));
        high.valueProperty()
                .addListener((property, was, now) -> low.setValue(Math.min(low.getValue(), high.getValue())));
        // The pointer gets whichever end is nearer.
        addEventFilter(MouseEvent.MOUSE_MOVED, event -> {
            double thumb = high.getHeight();
            high.setMouseTransparent(
                    (event.getX() - thumb / 2) / (getWidth() - thumb) < (low.getValue() + high.getValue()) / 2);
        });
    }
}
