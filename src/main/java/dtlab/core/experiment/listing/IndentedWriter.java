package dtlab.core.experiment.listing;

import java.util.List;

/** For the languages whose blocks are indented after a colon, and whose names are in snake case. */
abstract class IndentedWriter extends ScriptWriter {
    IndentedWriter(String engine, String language, String indent) {
        super(engine, language, indent);
    }

    @Override
    String variable(String name, UpdatePlan plan) {
        return snakeCase(name);
    }

    static String snakeCase(String name) {
        var snake = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            snake.append(Character.isUpperCase(c) ? "_" + Character.toLowerCase(c) : String.valueOf(c));
        }
        return snake.toString();
    }

    @Override
    final String assignment(String target, String operator, String value) {
        return target + " " + operator + " " + value;
    }

    @Override
    final List<String> opening(String keyword, String condition) {
        return List.of(keyword + " " + condition.replace("&&", "and") + ":");
    }

    @Override
    final List<String> otherwise(String condition) {
        return condition.isEmpty() ? List.of("else:") : opening("elif", condition);
    }

    @Override
    final List<String> closing() {
        return List.of();
    }
}
