package dtlab.io.platform;

import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The program's arguments as they were typed on Windows. Java's launcher squeezes them into the system's code page. In
 * a Western one, a Chinese character becomes {@code ?}, which the launcher then takes for a wildcard: a figure with a
 * Chinese name would replace {@code a.svg}.
 */
public final class WindowsArguments {
    private WindowsArguments() {}

    /** Takes the arguments that Java gave to a main class. They stay as they are if all that was typed is ASCII. */
    public static String[] restored(String[] given, Class<?> main) {
        if (given.length == 0) {
            return given;
        }
        boolean app = System.getProperty("jpackage.app-path") != null;
        Optional<List<String>> typed = Kernel32.commandLine()
                .map(WindowsArguments::split)
                .flatMap(words -> app ? Optional.of(after(words, 0)) : afterJavaOptions(words, main.getName()));
        if (typed.isEmpty()) {
            refuseLostNames(System.getProperty("sun.java.command", ""));
        }
        return typed.filter(words -> String.join("", words).chars().anyMatch(c -> c >= 0x80))
                .map(words -> words.stream().flatMap(WindowsArguments::expanded).toArray(String[]::new))
                .orElse(given);
    }

    /** Takes Java's copy of the command, from before it matched wildcards. In a setting, {@code ?} may be an operator. */
    static void refuseLostNames(String command) {
        // Spaces are not quoted there, so a setting is taken to last until the next option.
        for (String word : command.replaceAll("--set[ =].*?(?= --?[a-z]|$)", "").split(" ", -1)) {
            if (word.contains("?")) {
                throw new InputError("error.codePage", Names.quote(word));
            }
        }
    }

    /** By the rules of Microsoft's C runtime, in which a backslash is special only before a quote. */
    static List<String> split(String line) {
        var words = new ArrayList<String>();
        var word = new StringBuilder();
        boolean begun = false;
        boolean quoted = false;
        int backslashes = 0;
        int at = 0;
        while (at < line.length()) {
            char next = line.charAt(at++);
            if (next == '"') {
                word.setLength(word.length() - (backslashes + 1) / 2);
                if (backslashes % 2 == 1) {
                    word.append(next);
                } else if (quoted && line.startsWith("\"", at)) {
                    word.append(line.charAt(at++));
                } else {
                    quoted = !quoted;
                }
                begun = true;
            } else if (quoted || (next != ' ' && next != '\t')) {
                word.append(next);
                begun = true;
            } else if (begun) {
                words.add(word.toString());
                word.setLength(0);
                begun = false;
            }
            backslashes = next == '\\' ? backslashes + 1 : 0;
        }
        if (begun) {
            words.add(word.toString());
        }
        return words;
    }

    /** What follows the jar or the main class. Nothing, if a file of Java's options names it instead. */
    static Optional<List<String>> afterJavaOptions(List<String> words, String mainClass) {
        boolean jar = false;
        for (int i = 1; i < words.size(); i++) {
            String word = words.get(i);
            if (jar ? !word.startsWith("-") : word.equals(mainClass) || word.endsWith("/" + mainClass)) {
                return Optional.of(after(words, i));
            }
            jar |= word.equals("-jar");
        }
        return Optional.empty();
    }

    private static List<String> after(List<String> words, int index) {
        return words.stream().skip(index + 1L).toList();
    }

    /** Windows' shells leave {@code *} and {@code ?} to the program. A word that matches no file stands for itself. */
    static Stream<String> expanded(String word) {
        int cut = Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1;
        String folder = word.substring(0, cut);
        String name = word.substring(cut);
        String[] files = name.contains("*") || name.contains("?") ? new File(cut == 0 ? "." : folder).list() : null;
        if (files == null) {
            return Stream.of(word);
        }
        Pattern pattern = Pattern.compile(
                name.codePoints()
                        .mapToObj(c -> c == '*' ? ".*" : c == '?' ? "." : Pattern.quote(Character.toString(c)))
                        .collect(Collectors.joining()),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        List<String> matches =
                Arrays.stream(files).filter(pattern.asMatchPredicate()).sorted().toList();
        return matches.isEmpty() ? Stream.of(word) : matches.stream().map(folder::concat);
    }
}
