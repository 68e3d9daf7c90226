package dtlab.cli;

import dtlab.file.Examples;
import dtlab.text.Lang;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists the built-in examples, among them the lessons' experiments. */
@Command(name = "list")
final class ListCommand implements Action {
    @Mixin
    FormatOption format = new FormatOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        switch (format.get()) {
            case TABLE -> table(terminal);
            case JSON -> Json.print(Map.of("examples", entries(terminal.lang())), terminal);
            case CSV -> {
                var csv = new Csv(terminal.out());
                csv.row(List.of("name", "group", "title"));
                entries(terminal.lang()).forEach(entry -> csv.row(List.copyOf(entry.values())));
            }
        }
        return Main.DONE;
    }

    private static void table(Terminal terminal) throws IOException {
        int width = Examples.names().stream().mapToInt(String::length).max().orElse(0);
        for (Examples.Group group : Examples.groups()) {
            terminal.println(group.title());
            for (String name : group.names()) {
                terminal.out().write("  " + name + " ".repeat(width - name.length() + 2));
                terminal.println(Examples.load(name).title());
            }
        }
    }

    private static List<Map<String, String>> entries(Lang lang) {
        var entries = new ArrayList<Map<String, String>>();
        for (Examples.Group group : Examples.groups()) {
            for (String name : group.names()) {
                var entry = new LinkedHashMap<String, String>();
                entry.put("name", name);
                entry.put("group", group.title().in(lang));
                entry.put("title", Examples.load(name).title().in(lang));
                entries.add(entry);
            }
        }
        return entries;
    }
}
