package dtlab.core.experiment.listing;

import dtlab.core.experiment.LaneSetup;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import java.util.ArrayList;
import java.util.List;

/** A lane's built-in listing as each engine's script. A script is offered only if it does what the lane does. */
public final class EngineListings {
    private static final List<ScriptWriter> WRITERS = List.of(
            new UnityWriter(),
            new GodotWriter(),
            new CocosWriter(),
            new BrowserWriter(),
            new PygameWriter(),
            new LoveWriter());

    /** One whole file. The title is what a menu calls it. */
    public record Listing(String title, ScriptEngine engine, SourceLanguage language, String source) {}

    private EngineListings() {}

    /** None for a lane with its own code, for a game, or for a loop that a short script cannot copy. */
    public static List<Listing> of(LaneSetup setup) {
        var listings = new ArrayList<Listing>();
        for (ScriptWriter writer : WRITERS) {
            UpdatePlan.of(setup, writer)
                    .ifPresent(plan -> listings.add(
                            new Listing(writer.title(), writer.engine(), writer.language(), writer.file(plan))));
        }
        return listings;
    }
}
