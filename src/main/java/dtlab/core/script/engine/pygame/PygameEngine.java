package dtlab.core.script.engine.pygame;

import dtlab.core.script.engine.FixPlace;
import dtlab.core.script.engine.FrameTimeCode;
import dtlab.core.script.engine.ScriptEngine;
import dtlab.core.script.engine.TextEdit;
import dtlab.core.script.language.SourceLanguage;
import dtlab.core.script.syntax.Expression;
import dtlab.core.script.syntax.SyntaxNode;
import dtlab.core.script.value.EngineModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** pygame and pygame-ce. */
public final class PygameEngine implements ScriptEngine {
    @Override
    public String name() {
        return "pygame";
    }

    @Override
    public String title() {
        return "pygame";
    }

    @Override
    public String language() {
        return "python";
    }

    @Override
    public int signs(String source) {
        return SourceLanguage.count(source, "pygame", ".tick(", ".blit(");
    }

    @Override
    public EngineModel model() {
        return new PygameModel();
    }

    @Override
    public List<FrameTimeCode> frameTime(FixPlace place) {
        return new FrameTimeSearch(place).ways();
    }

    /** Wherever a rect that the line changes is made, it becomes an {@code FRect}, which pygame-ce has. */
    @Override
    public List<TextEdit> keepFractions(FixPlace place) {
        var rects = new HashSet<String>();
        place.statement().walkOwn(node -> {
            Expression changed = node instanceof Expression.Assign assign
                    ? assign.target()
                    : node instanceof Expression.Call call ? call.callee() : null;
            if (changed instanceof Expression.Member member) {
                rects.add(member.target().lastName());
            }
        });
        var edits = new ArrayList<TextEdit>();
        place.tree().walk(node -> {
            if (node instanceof Expression.Assign assign
                    && rects.contains(assign.target().lastName())) {
                assign.value().walkOwn(inner -> floating(inner, place.source()).ifPresent(edits::add));
            }
        });
        return edits;
    }

    private static Optional<TextEdit> floating(SyntaxNode node, String source) {
        if (!(node instanceof Expression.Call call)) {
            return Optional.empty();
        }
        String name = call.callee().lastName();
        boolean isBare = call.callee() instanceof Expression.Name;
        int end = call.callee().span().end();
        if (name.equals("get_rect") && !isBare) {
            return Optional.of(new TextEdit(end - name.length(), end, "get_frect"));
        }
        return name.equals("Rect") && (!isBare || source.contains("import pygame"))
                ? Optional.of(new TextEdit(end - name.length(), end, isBare ? moduleName(source) + ".FRect" : "FRect"))
                : Optional.empty();
    }

    /** What a file calls pygame. */
    static String moduleName(String source) {
        return source.contains("pygame as pg") ? "pg" : "pygame";
    }
}
