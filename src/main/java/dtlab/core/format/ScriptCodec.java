package dtlab.core.format;

import dtlab.core.check.lane.ScriptStager;
import dtlab.core.check.lane.ScriptStudy;
import dtlab.core.experiment.Progress;
import dtlab.core.experiment.script.LaneScript;
import dtlab.core.format.yaml.YamlNode;
import dtlab.core.format.yaml.YamlTree;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.play.KeyHold;
import dtlab.core.script.play.ScriptCatalog;
import dtlab.core.script.play.ScriptFile;
import dtlab.core.script.play.Staging;
import dtlab.core.script.vm.Siblings;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** An engine script in a file: a path, or a map. It is written with its source and all that was chosen for it, so that it gives the same run later. */
final class ScriptCodec implements Codec<Optional<LaneScript>> {
    private static final String EXAMPLE = "{language: csharp, source: ...}";
    private static final List<String> KEYS = Stream.concat(
                    Stream.of("file", "name", "language", "engine", "source", "fields", "shows", "asRule"),
                    StagingCodec.KEYS.stream())
            .toList();

    @Override
    public Optional<LaneScript> read(YamlNode node, String name, Context context) {
        if (node.isBlank()) {
            throw node.error("error.blank", name);
        }
        var given = new HashMap<String, YamlNode>();
        if (node instanceof YamlNode.Scalar) {
            given.put("file", node);
        } else {
            node.asEntries(name, EXAMPLE)
                    .forEach(entry -> given.put(entry.pick(KEYS, key -> key, "noun.key"), entry.value()));
        }
        return Optional.of(YamlNode.at(node.line(), () -> script(given, context)));
    }

    private static LaneScript script(Map<String, YamlNode> given, Context context) {
        String path = text(given, "file").replace('\\', '/');
        String name = path.isEmpty() ? text(given, "name") : path;
        String source = source(given, path, context);
        SourceLanguage language =
                pick(given, "language", ScriptCatalog::language).orElseGet(() -> ScriptTexts.languageOf(name, source));
        ScriptEngine engine = pick(
                        given,
                        "engine",
                        typed -> Names.pick(
                                typed, ScriptCatalog.enginesOf(language), ScriptEngine::name, "script.noun.engine"))
                .orElseGet(() -> ScriptCatalog.engineOfText(language, source));
        Map<String, Object> fields = StagingCodec.values(given.get("fields"), "fields");
        Optional<Staging> staging = StagingCodec.read(given, fields);
        Optional<List<String>> shows = Optional.ofNullable(given.get("shows")).map(ScriptCodec::shows);
        try {
            var file = new ScriptFile(source, language, engine, Siblings.NONE);
            if (pick(given, "asRule", flag -> Names.pick(flag, List.of("true", "false"), "lanescript.noun.flag"))
                    .equals(Optional.of("true"))) {
                return LaneScript.asRule(file, fields, shows.orElse(List.of()));
            }
            if (staging.isPresent() && shows.isPresent()) {
                return new LaneScript(name, file, staging.get(), shows.get());
            }
            LaneScript staged = staging.map(way -> ScriptStager.stage(name, file, way, Progress.NONE))
                    .orElseGet(() -> ScriptStager.stage(name, file, fields, Progress.NONE));
            return new LaneScript(name, file, staged.staging(), shows.orElse(staged.shows()));
        } catch (InputError error) {
            throw LaneScript.blamed(name.isEmpty() ? "script" : name, error);
        }
    }

    /** For {@code script.fields.speed=3}, and for {@code script.keys=[left]}. */
    static LaneScript changed(LaneScript script, String entry, String typed) {
        if (script.isAsRule()) {
            throw new InputError("lanescript.asRule.entry");
        }
        String[] path = entry.split("\\.", 2);
        if (Names.pick(path[0], List.of("fields", "keys"), "noun.key").equals("keys")) {
            List<KeyHold> keys = StagingCodec.read(Map.of("keys", YamlTree.typed(typed)), Map.of())
                    .orElseThrow()
                    .keys();
            return ScriptStager.stage(
                    script.name(), script.file(), new Staging(script.staging().situation(), keys), Progress.NONE);
        }
        var fields = new LinkedHashMap<>(script.fields());
        if (path.length > 1) {
            Set<String> known =
                    ScriptStudy.of(script, Progress.NONE).showcase().fields().keySet();
            fields.put(
                    known.contains(path[1]) || script.source().contains(path[1])
                            ? path[1]
                            : Names.pick(path[1], known, "lanescript.noun.field"),
                    ScriptTexts.value(typed));
        } else {
            fields.putAll(StagingCodec.values(YamlTree.typed(typed), "fields"));
        }
        return ScriptStager.restage(script, script.file(), fields, Progress.NONE);
    }

    private static String source(Map<String, YamlNode> given, String path, Context context) {
        YamlNode inline = given.get("source");
        if (path.isEmpty() == (inline == null)) {
            throw path.isEmpty()
                    ? new InputError("error.missing", "script", "source", EXAMPLE)
                    : new InputError("error.both", "file", "source");
        } else if (inline != null) {
            return inline.as("source", text -> text);
        }
        CaptureFolder folder = context.folder();
        if (folder == null || CapturedFrames.isRemote(path)) {
            throw new InputError(folder == null ? "lanescript.nowhere" : "lanescript.remote", Names.quote(path));
        } else if (ScriptCatalog.languageOfFile(path).isEmpty() && !given.containsKey("language")) {
            throw new InputError("lanescript.extension", Names.quote(path));
        }
        try {
            return folder.resolve(path).text(ScriptTexts.MOST_BYTES);
        } catch (InputError error) {
            throw LaneScript.blamed(path, error);
        }
    }

    private static List<String> shows(YamlNode node) {
        if (node.asList().size() > LaneScript.MOST_SHOWN) {
            throw node.error("lanescript.shows", LaneScript.MOST_SHOWN);
        }
        return StagingCodec.names(node, "shows");
    }

    private static String text(Map<String, YamlNode> given, String key) {
        return pick(given, key, String::strip).orElse("");
    }

    private static <T> Optional<T> pick(Map<String, YamlNode> given, String key, Function<String, T> convert) {
        return Optional.ofNullable(given.get(key)).map(node -> node.as(key, convert));
    }

    @Override
    public String write(Optional<LaneScript> script) {
        return script.map(it -> StagingCodec.flowMap(entries(it))).orElse("\"\"");
    }

    /** The text of each key, with the source last. */
    static Map<String, String> entries(LaneScript script) {
        var texts = new LinkedHashMap<String, String>();
        if (!script.name().isBlank()) {
            texts.put("name", TextCodec.quote(script.name()));
        }
        texts.put("language", script.file().language().name());
        texts.put("engine", script.file().engine().name());
        texts.putAll(StagingCodec.write(script.staging()));
        if (script.isAsRule()) {
            texts.remove("keys");
            texts.put("asRule", "true");
        }
        texts.put("shows", StagingCodec.flowList(script.shows()));
        texts.put("source", TextCodec.quote(script.source()));
        return texts;
    }
}
