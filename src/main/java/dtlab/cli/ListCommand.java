package dtlab.cli;

import dtlab.cli.output.Csv;
import dtlab.cli.output.Json;
import dtlab.cli.output.Terminal;
import dtlab.core.format.Examples;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.talk.Talks;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import dtlab.core.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists the built-in examples, lessons and talks. */
@Command(name = "list")
final class ListCommand implements Subcommand {
    @Mixin
    FormatOption format = new FormatOption();

    @Override
    public int run(Terminal terminal) throws IOException {
        switch (format.get()) {
            case TABLE -> table(terminal);
            case JSON ->
                Json.print(
                        new TreeMap<>(Map.of(
                                "examples",
                                fields(examples(), terminal.lang()),
                                "lessons",
                                fields(lessons(), terminal.lang()),
                                "talks",
                                fields(talks(), terminal.lang()))),
                        terminal);
            case CSV -> {
                var csv = new Csv(terminal.out());
                csv.row(List.of("name", "group", "title", "kind"));
                // No talks: a program may rely on each row being an example or else a lesson.
                for (Entry entry : examplesAndLessons()) {
                    csv.row(List.of(
                            entry.name(),
                            entry.group().in(terminal.lang()),
                            entry.title().in(terminal.lang()),
                            entry.kind()));
                }
            }
        }
        return Main.DONE;
    }

    private record Entry(String kind, String name, Text group, Text title) {}

    private static void table(Terminal terminal) throws IOException {
        List<Entry> entries =
                Stream.concat(examplesAndLessons().stream(), talks().stream()).toList();
        int width =
                entries.stream().mapToInt(entry -> entry.name().length()).max().orElse(0);
        Text group = Text.EMPTY;
        for (Entry entry : entries) {
            if (!entry.group().equals(group)) {
                group = entry.group();
                terminal.println(group);
            }
            terminal.out()
                    .write("  " + entry.name() + " ".repeat(width - entry.name().length() + 2));
            terminal.println(entry.title());
        }
    }

    private static List<Entry> examplesAndLessons() {
        return Stream.concat(examples().stream(), lessons().stream()).toList();
    }

    private static List<Entry> examples() {
        return Examples.groups().stream()
                .flatMap(group -> group.names().stream()
                        .map(name -> new Entry(
                                "example",
                                name,
                                group.title(),
                                Examples.load(name).title())))
                .toList();
    }

    private static List<Entry> lessons() {
        return Lessons.bundled().stream()
                .map(source -> new Entry("lesson", source.name(), Message.of("cli.lessons"), Lessons.title(source)))
                .toList();
    }

    private static List<Entry> talks() {
        return Talks.NAMES.stream()
                .map(name -> new Entry(
                        "talk", name, Message.of("talk.menu"), Talks.load(name).title()))
                .toList();
    }

    private static List<Map<String, String>> fields(List<Entry> entries, Lang lang) {
        var all = new ArrayList<Map<String, String>>();
        for (Entry entry : entries) {
            var fields = new LinkedHashMap<String, String>();
            fields.put("name", entry.name());
            fields.put("group", entry.group().in(lang));
            fields.put("title", entry.title().in(lang));
            all.add(fields);
        }
        return all;
    }
}
