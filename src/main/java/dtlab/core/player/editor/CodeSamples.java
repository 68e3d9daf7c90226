package dtlab.core.player.editor;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.listing.EngineListings;
import dtlab.core.experiment.settings.Keys;
import dtlab.core.experiment.settings.Settings;
import dtlab.core.format.Examples;
import dtlab.core.loop.catalog.Loops;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** Small pieces of code to start from. Each is flawed on purpose: it counts in frames where it should count in seconds. */
public final class CodeSamples {
    /** The title is what a menu calls it. */
    public record Sample(Text title, String fileName, String source) {}

    /** The example that asks its reader to edit a rule. */
    public static final String RULE_EXAMPLE = "my-rule";

    private CodeSamples() {}

    /** A rule at 30, 60 and 144 FPS. */
    public static Experiment ruleLanes() {
        return Examples.load(RULE_EXAMPLE).withPresentation(Presentation.PLAIN);
    }

    /** A script for each engine that moves a block by so many pixels in each frame, and then a rule. */
    public static List<Sample> all() {
        var perFrame = new LaneSetup(Scenes.named("run"), Settings.NONE.with(Keys.LOOP, Loops.named("per-frame")));
        Stream<Sample> scripts = EngineListings.of(perFrame).stream()
                .map(listing -> new Sample(
                        Text.of(listing.title()),
                        "Block." + listing.language().extensions().get(0),
                        listing.source()));
        var rule = new Sample(
                Message.of("mine.sample.rule"), "", ruleLanes().setup(0).code());
        return Stream.concat(scripts, Stream.of(rule)).toList();
    }
}
