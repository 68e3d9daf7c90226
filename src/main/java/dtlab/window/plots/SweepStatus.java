package dtlab.window.plots;

import dtlab.core.player.SweepRunner;
import dtlab.core.player.state.Observable;
import dtlab.window.model.WindowContext;
import dtlab.window.widgets.Nodes;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A long sweep's progress with its Cancel button, and any remark on the sweep. It takes no room otherwise. */
public final class SweepStatus extends VBox {
    public SweepStatus(WindowContext context, SweepRunner sweeper) {
        var bar = new ProgressBar();
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        Button cancel = context.words().on(new Button(), "plot.sweep.cancel");
        cancel.setOnAction(event -> sweeper.cancel());
        cancel.setMinWidth(USE_PREF_SIZE);
        Button again = context.words().on(new Button(), "plot.sweep.again");
        again.setOnAction(event -> sweeper.restart());
        Button anyway = context.words().on(new Button(), "cost.anyway");
        anyway.setId("sweep-anyway");
        anyway.setOnAction(event -> sweeper.restart());
        var running = new HBox(bar, cancel);
        running.getStyleClass().add("row");
        var remark = new Label();
        remark.setWrapText(true);
        getStyleClass().add("sweep-status");
        getChildren().addAll(running, remark, again, anyway);
        setMaxHeight(USE_PREF_SIZE);
        Observable.watch(
                () -> {
                    double share = sweeper.job().progress().get();
                    bar.setProgress(Math.max(0, share));
                    remark.setText(context.words().now(sweeper.remark().get()));
                    Nodes.showIf(running, share >= 0);
                    Nodes.showIf(remark, share < 0 && !remark.getText().isEmpty());
                    Nodes.showIf(again, sweeper.cancelled().get());
                    Nodes.showIf(anyway, sweeper.waiting().get());
                    Nodes.showIf(this, running.isVisible() || remark.isVisible());
                },
                sweeper.job().progress(),
                sweeper.remark(),
                sweeper.cancelled(),
                sweeper.waiting(),
                context.words().lang());
    }
}
