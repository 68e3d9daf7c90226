package dtlab.window.prose;

import dtlab.core.text.InputError;
import dtlab.export.formula.FormulaOutline;
import java.util.List;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;
import javafx.scene.transform.Affine;

/** A formula in the size and colour of the words around it, and on their baseline. It shrinks if it is too wide. */
public final class FormulaView extends Region {
    private final FormulaOutline outline;
    private final ObservableDoubleValue room;
    private final Affine placed = new Affine();

    /** Never seen. The stylesheets style it as they do any words, and the formula follows it. */
    private final Text sample = new Text();

    private FormulaView(FormulaOutline outline, String tex, ObservableDoubleValue room) {
        this.outline = outline;
        this.room = room;
        getStyleClass().add("formula");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(tex);
        setMinSize(0, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        sample.getStyleClass().add("words");
        sample.setVisible(false);
        var shape = new SVGPath();
        shape.setContent(outline.path());
        shape.fillProperty().bind(sample.fillProperty());
        shape.strokeProperty().bind(sample.fillProperty());
        shape.setStrokeWidth(FormulaOutline.STROKE);
        shape.setStrokeLineJoin(StrokeLineJoin.BEVEL);
        shape.setManaged(false);
        shape.getTransforms().add(placed);
        getChildren().addAll(List.of(sample, shape));
        room.addListener(widths -> requestLayout());
    }

    /**
     * The formula, or its source as text if it cannot be set.
     *
     * @param room the width that it must fit; 0 while that is not known
     */
    public static Node of(String tex, boolean display, ObservableDoubleValue room) {
        try {
            return new FormulaView(FormulaOutline.of(tex, display), tex, room);
        } catch (InputError e) {
            var source = new Text(display ? "$$" + tex + "$$" : "$" + tex + "$");
            source.getStyleClass().add("words");
            return source;
        }
    }

    /** Pixels for each unit of the outline. */
    private double scale() {
        double usual = sample.getFont().getSize() / FormulaOutline.EM;
        return room.get() > 1 ? Math.min(usual, (room.get() - 1) / Math.max(1, outline.width())) : usual;
    }

    @Override
    public double getBaselineOffset() {
        return Math.ceil(outline.ascent() * scale());
    }

    @Override
    protected double computePrefWidth(double height) {
        return outline.width() * scale();
    }

    @Override
    protected double computePrefHeight(double width) {
        return getBaselineOffset() + outline.descent() * scale();
    }

    @Override
    protected void layoutChildren() {
        placed.setToTransform(scale(), 0, 0, 0, scale(), getBaselineOffset());
    }
}
