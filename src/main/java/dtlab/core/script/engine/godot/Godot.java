package dtlab.core.script.engine.godot;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.Stmt;
import dtlab.core.script.value.EngineModel;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** Godot 3 and 4, whose callbacks are given {@code delta} in seconds. */
public final class Godot implements ScriptEngine {
    @Override
    public String name() {
        return "godot";
    }

    @Override
    public String title() {
        return "Godot";
    }

    @Override
    public String language() {
        return "gdscript";
    }

    @Override
    public int signs(String source) {
        return SourceLanguage.count(source, "_process(", "_ready(", "extends ");
    }

    @Override
    public EngineModel model() {
        return new GodotModel();
    }

    /** A function without {@code delta} asks its node, so that no caller has to change. */
    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        List<Expression.Parameter> parameters = place.function().parameters();
        var names = new LinkedHashSet<String>();
        if (place.function().name().endsWith("_process") && !parameters.isEmpty()) {
            names.add(parameters.get(0).name());
        }
        names.addAll(place.frameTimeNames());
        names.add("get_process_delta_time()");
        return names.stream().map(FrameTimeCode::of).toList();
    }

    /** Declares the line's variable a float where it was an int. */
    @Override
    public List<TextEdit> keepFractions(FixPlace place) {
        var edits = new ArrayList<TextEdit>();
        if (place.statement() instanceof Stmt.Evaluate line && line.expression() instanceof Expression.Assign assign) {
            place.tree().walk(node -> {
                if (node instanceof Expression.Field field
                        && field.type().equals("int")
                        && field.name().equals(assign.target().lastName())) {
                    edits.add(asFloat(field, place.source()));
                }
            });
        }
        return edits;
    }

    private static TextEdit asFloat(Expression.Field field, String source) {
        int colon = source.indexOf(':', field.span().start());
        Expression value = field.value();
        int end = value == null ? field.span().end() : value.span().start();
        int start = colon < 0 ? end : Math.min(colon, end);
        return new TextEdit(
                source.substring(0, start).stripTrailing().length(), end, value == null ? ": float" : ": float = ");
    }
}
