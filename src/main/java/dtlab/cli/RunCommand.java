package dtlab.cli;

import dtlab.cli.output.Csv;
import dtlab.cli.output.Json;
import dtlab.cli.output.LaneColumns;
import dtlab.cli.output.Terminal;
import dtlab.cli.output.TextTable;
import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.cost.RunCost;
import dtlab.core.experiment.run.FrameTiming;
import dtlab.core.experiment.run.LaneResult;
import dtlab.core.experiment.run.Recording;
import dtlab.core.experiment.run.Run;
import dtlab.core.scene.Slot;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs an experiment and prints each lane's results, or as CSV each of its frames. */
@Command(name = "run")
final class RunCommand implements Subcommand {
    private static final List<String> COLUMNS = List.of(
            "lane",
            "frame",
            "realTime",
            "rawDt",
            "dt",
            "steps",
            "step",
            "alpha",
            "gameTime",
            "x",
            "y",
            "vx",
            "vy",
            "drawnX",
            "drawnY");

    @Mixin
    ExperimentOptions input = new ExperimentOptions();

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    WorkOption work = new WorkOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        FormatOption.Format chosen = format.get();
        Experiment experiment = input.load(terminal);
        Run run = work.run(new RunCost().run(experiment), terminal, progress -> input.run(experiment, progress));
        switch (chosen) {
            case TABLE -> table(run, terminal);
            case JSON -> Json.print(LaneResult.document(run), terminal);
            case CSV -> csv(run, terminal);
        }
        return Main.DONE;
    }

    private static void table(Run run, Terminal terminal) throws IOException {
        String title = Names.oneLine(run.experiment().title().in(terminal.lang()));
        terminal.println(
                Message.of("cli.run.heading", title, run.experiment().scene().name(), run.duration()));
        terminal.println(Text.EMPTY);
        List<LaneResult> lanes = LaneResult.of(run);
        var columns = LaneColumns.of(lanes);
        var table = new TextTable(terminal.lang());
        table.row(columns.headings());
        lanes.forEach(lane -> table.row(columns.cells(lane)));
        table.print(terminal.out());
    }

    private static void csv(Run run, Terminal terminal) {
        var csv = new Csv(terminal.out());
        csv.row(COLUMNS);
        for (Recording lane : run.lanes()) {
            FrameTiming timing = lane.timing();
            for (int frame = 1; frame <= lane.frames(); frame++) {
                csv.row(List.of(
                        lane.lane().id(),
                        frame,
                        timing.end(frame),
                        timing.rawDt(frame),
                        timing.dt(frame),
                        timing.steps(frame),
                        timing.step(frame),
                        timing.alpha(frame),
                        lane.gameTime(frame),
                        lane.block(Slot.X, frame),
                        lane.block(Slot.Y, frame),
                        lane.block(Slot.VX, frame),
                        lane.block(Slot.VY, frame),
                        lane.drawn(Slot.X, frame),
                        lane.drawn(Slot.Y, frame)));
            }
        }
    }
}
