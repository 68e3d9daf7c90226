package dtlab.window.prose;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dtlab.core.lesson.TextBlock;
import dtlab.core.lesson.picture.Pictures;
import dtlab.core.text.Lang;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class ProsePartsTest {
    private static final double WIDTH = 300;

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    /** In a column of {@link #WIDTH}, with text of 20 pixels. */
    private static Node laidOut(Callable<Node> part) throws ExecutionException, InterruptedException {
        return WaitForAsyncUtils.asyncFx(() -> {
                    var column = new VBox(part.call());
                    column.setStyle("-fx-font-size: 20px");
                    new Scene(column, WIDTH, 2000).getRoot().applyCss();
                    column.layout();
                    return column.getChildren().get(0);
                })
                .get();
    }

    @Test
    void codeIsColouredAndNoneOfItIsLostOrClipped() throws Exception {
        String code = "if (ready) { // 每一帧都会调用这个函数，所以要乘以 dt\n\ttransform.Translate(180 * Time.deltaTime, 0, 0);\n}";
        Node view = laidOut(() -> new CodeView(new TextBlock.Code(code, "csharp"), Lang.EN));
        assertEquals("if", ((Text) view.lookup(".keyword")).getText());
        int shown = 0;
        for (Node run : view.lookupAll(".words")) {
            Bounds bounds = run.localToScene(run.getLayoutBounds());
            assertTrue(
                    bounds.getMaxX() <= WIDTH + 1
                            && bounds.getCenterY() < view.getLayoutBounds().getHeight(),
                    run::toString);
            shown += ((Text) run).getText().length();
        }
        assertEquals(code.replaceAll("\\s", "").length(), shown);
    }

    @Test
    void aFormulaHasTheSizeOfItsTextUnlessThatIsTooWide() throws Exception {
        var room = new SimpleDoubleProperty(WIDTH);
        assertEquals(
                40,
                laidOut(() -> FormulaView.of("\\text{误差}", false, room))
                        .getLayoutBounds()
                        .getWidth(),
                1);
        assertEquals(
                WIDTH,
                laidOut(() -> FormulaView.of("1".repeat(99), true, room))
                        .getLayoutBounds()
                        .getWidth(),
                1);
        assertEquals("$\\farc$", ((Text) laidOut(() -> FormulaView.of("\\farc", false, room))).getText());
    }

    @Test
    void aPictureIsFittedToTheColumn() throws Exception {
        var picture = new TextBlock.Picture("", "a.png", 1, file -> Pictures.of("png", 900, 600));
        var view = (ImageView)
                laidOut(() -> PictureView.of(picture, Lang.EN, false)).lookup(".image-view");
        assertEquals(List.of(300L, 200L), List.of(Math.round(view.getFitWidth()), Math.round(view.getFitHeight())));
    }
}
