package dtlab.core.format;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.KeyPress;
import dtlab.core.experiment.Layout;
import dtlab.core.experiment.Presentation;
import dtlab.core.experiment.ViewKind;
import dtlab.core.experiment.run.Signal;
import dtlab.core.experiment.scenery.Thing;
import dtlab.core.format.value.NumberRange;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.scene.Scene;
import dtlab.core.scene.world.Scenes;
import dtlab.core.text.InputError;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The keys that belong to a whole experiment, other than {@code format} and {@code lanes}. */
final class ExperimentFields {
    /** @param get the value to write; empty to leave the key out */
    record Field<T>(
            String name,
            Codec<T> codec,
            Function<Experiment, Optional<T>> get,
            BiFunction<Experiment, T, Experiment> set) {
        Experiment read(YamlNode node, @Nullable CaptureFolder folder, Experiment into) {
            return set.apply(into, codec.read(node, name, new Codec.Context(into.scene(), folder)));
        }

        Optional<String> write(Experiment experiment) {
            return get.apply(experiment).map(codec::write);
        }
    }

    static final Field<List<KeyPress>> INPUTS = new Field<>(
            "inputs",
            Codecs.list(Codecs.PRESS),
            experiment -> Optional.of(experiment.inputs()).filter(presses -> !presses.isEmpty()),
            ExperimentFields::withInputs);

    /** Read after the lanes, whose rules bring names of their own. A variable that no rule has any more is not written. */
    static final Field<List<String>> PLOTS = new Field<>(
            "plots",
            Codecs.list(Codecs.PLOT),
            experiment -> Optional.of(experiment.presentation().plots().stream()
                            .filter(Set.copyOf(Signal.names(experiment))::contains)
                            .toList())
                    .filter(names -> !names.isEmpty()),
            (experiment, names) ->
                    experiment.withPresentation(experiment.presentation().withPlots(Signal.pick(names, experiment))));

    static final Field<List<Thing>> SCENERY = new Field<>(
            "scenery",
            Codecs.list(new ThingCodec()),
            experiment -> Optional.of(experiment.presentation().scenery()).filter(things -> !things.isEmpty()),
            ExperimentFields::withScenery);

    /** In the order that they are read and written. */
    static final List<Field<?>> ALL = List.of(
            presentation("title", Codecs.TEXT, Presentation::title, Presentation::withTitle),
            presentation("hint", Codecs.TEXT, Presentation::hint, Presentation::withHint),
            presentation("link", Codecs.NAME, Presentation::link, Presentation::withLink),
            new Field<>(
                    "scene",
                    Codecs.choice(Scenes.ALL, Scene::name, "noun.scene"),
                    experiment -> Optional.of(experiment.scene()),
                    Experiment::withScene),
            new Field<>(
                    "duration",
                    Codecs.number(NumberRange.DURATION),
                    experiment -> experiment.explicitDuration().stream().boxed().findFirst(),
                    (experiment, seconds) -> experiment.withDuration(seconds)),
            presentation(
                    "layout",
                    Codecs.choice(Layout.values(), "noun.layout"),
                    Presentation::layout,
                    Presentation::withLayout),
            presentation(
                    "view", Codecs.choice(ViewKind.values(), "noun.view"), Presentation::view, Presentation::withView),
            PLOTS,
            presentation("sweep", new SweepCodec(), Presentation::sweep, Presentation::withSweep),
            SCENERY,
            INPUTS);

    private ExperimentFields() {}

    /** A key of the presentation, which is left out while it has its plain value. */
    private static <T> Field<T> presentation(
            String name, Codec<T> codec, Function<Presentation, T> get, BiFunction<Presentation, T, Presentation> set) {
        return new Field<>(
                name,
                codec,
                experiment -> Optional.of(get.apply(experiment.presentation()))
                        .filter(value -> !value.equals(get.apply(Presentation.PLAIN))),
                (experiment, value) -> experiment.withPresentation(set.apply(experiment.presentation(), value)));
    }

    private static Experiment withInputs(Experiment experiment, List<KeyPress> presses) {
        if (presses.size() > YamlTree.PRESSES) {
            throw new InputError("error.limit.entries", YamlTree.PRESSES);
        }
        return experiment.withInputs(presses);
    }

    private static Experiment withScenery(Experiment experiment, List<Thing> things) {
        if (things.size() > Thing.MOST) {
            throw new InputError("scenery.error.many", things.size(), Thing.MOST);
        }
        return experiment.withPresentation(experiment.presentation().withScenery(things));
    }

    static List<String> names() {
        return ALL.stream().map(Field::name).toList();
    }
}
