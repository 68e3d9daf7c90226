package dtlab.core.experiment.listing;

import java.util.List;

/** A {@code main.lua}. The scene's origin is in the middle of LÖVE's usual window, whose y points down. */
final class LoveWriter extends ScriptWriter {
    LoveWriter() {
        super("love", "lua", "  ");
    }

    @Override
    String file(UpdatePlan plan) {
        return fields(plan.settings, "local NAME = VALUE", "", name -> name)
                + fields(plan.state, "local NAME = VALUE", "", name -> name)
                + "\nfunction love.update(dt)\n"
                + body(plan, 1)
                + """
                end

                function love.draw()
                  love.graphics.rectangle("fill", 400 + x, 300 - y, 32, 32)
                end
                """;
    }

    @Override
    String function(String name) {
        return "math." + name;
    }

    @Override
    String declaration() {
        return "local ";
    }

    /** Lua has no {@code +=}. What a listing adds, takes away or multiplies by needs no brackets. */
    @Override
    String assignment(String target, String operator, String value) {
        return target + " = " + (operator.equals("=") ? "" : target + " " + operator.charAt(0) + " ") + value;
    }

    @Override
    List<String> opening(String keyword, String condition) {
        return List.of(keyword + " " + condition.replace("&&", "and") + (keyword.equals("if") ? " then" : " do"));
    }

    @Override
    List<String> closing() {
        return List.of("end");
    }
}
