package dtlab.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;

/** Spoils good input at random: byte by byte, or by words and lines so that much of it still reads. */
record Mutator(Random random) {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d+(\\.\\d+)?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d_.]+|\\S");

    static final List<String> NUMBERS = List.of(
            "0",
            "-0",
            "1",
            "-1",
            "2",
            "0.5",
            "1/3",
            "1/0",
            "4.999",
            "17",
            "64",
            "100",
            "1000",
            "3600",
            "1e9",
            "-1e9",
            "1e-9",
            "1e-300",
            "4.9e-324",
            "1e300",
            "1.7e308",
            "1e999",
            "2147483648",
            "9223372036854775807",
            "0.30000000000000004",
            "NaN",
            "１２",
            "1,5");

    static final List<String> SCRAPS = List.of(
            "",
            " ",
            "\n",
            "\r",
            "\t",
            "\0",
            "\u0085",
            "\u2028",
            "\u00A0",
            "\u3000",
            "\uFEFF",
            "\u202E",
            "😀",
            "跳跃",
            "：",
            "，",
            "İ",
            "\"",
            "'",
            "\\",
            "\"\\ud800\"",
            "\"\\0\"",
            "\"\\U7fffffff\"",
            "\"\\Uffffffff\"",
            "\" \"",
            "[",
            "]",
            "{",
            "}",
            "(",
            ")",
            "[]",
            "{}",
            ",",
            ":",
            ";",
            "#",
            "|",
            "|9",
            ">",
            "-",
            "---",
            "...",
            "?",
            "~",
            "&a ",
            "*a",
            "<<: ",
            "!!str ",
            "%YAML 9.9",
            "%",
            "%zz",
            "<b>",
            "]]>",
            "&amp;",
            "&#0;",
            "`",
            "```",
            "/*",
            "..",
            "/",
            "off",
            "null",
            "x".repeat(300));

    <T> T pick(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    /** Bytes changed, dropped, doubled or cut off. */
    byte[] bytes(byte[] good) {
        String text = new String(good, StandardCharsets.ISO_8859_1);
        for (int left = 1 + random.nextInt(3); left > 0 && !text.isEmpty(); left--) {
            int from = random.nextInt(text.length());
            int to = Math.min(text.length(), from + 1 + random.nextInt(random.nextBoolean() ? 2 : 40));
            String middle = switch (random.nextInt(5)) {
                case 0 -> "";
                case 1 -> text.substring(from, to).repeat(2 + random.nextInt(70));
                case 2 ->
                    Character.toString(text.charAt(from) ^ (1 << random.nextInt(8))) + text.substring(from + 1, to);
                default -> Character.toString(random.nextInt(256)).repeat(to - from);
            };
            text = text.substring(0, from) + middle + (random.nextInt(10) == 0 ? "" : text.substring(to));
        }
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** One of the samples, with numbers, words and lines changed, some for those of the other samples. */
    String text(List<String> samples) {
        String text = pick(samples);
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            String other = pick(samples);
            text = switch (random.nextInt(8)) {
                case 0, 1, 2 -> swap(text, NUMBER, pick(NUMBERS));
                case 3 -> swap(text, WORD, pick(SCRAPS));
                case 4 ->
                    swap(text, WORD, find(other, WORD).map(MatchResult::group).orElse(""));
                case 5 ->
                    new StringBuilder(text)
                            .insert(random.nextInt(text.length() + 1), pick(SCRAPS))
                            .toString();
                default -> lines(text, other);
            };
        }
        return text;
    }

    /** The bytes of a spoilt sample, spoilt in either way. */
    byte[] file(List<String> samples) {
        return random.nextInt(4) == 0
                ? bytes(pick(samples)
                        .getBytes(
                                pick(List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_8, StandardCharsets.UTF_16))))
                : text(samples).getBytes(StandardCharsets.UTF_8);
    }

    private String lines(String text, String other) {
        var lines = new ArrayList<>(List.of(text.split("\n", -1)));
        int at = random.nextInt(lines.size());
        switch (random.nextInt(4)) {
            case 0 -> lines.remove(at);
            case 1 -> Collections.swap(lines, at, random.nextInt(lines.size()));
            default -> lines.add(at, pick(List.of(other.split("\n", -1))));
        }
        return String.join("\n", lines);
    }

    private String swap(String text, Pattern what, String other) {
        return find(text, what)
                .map(found -> text.substring(0, found.start()) + other + text.substring(found.end()))
                .orElse(text);
    }

    private Optional<MatchResult> find(String text, Pattern what) {
        List<MatchResult> all = what.matcher(text).results().toList();
        return all.isEmpty() ? Optional.empty() : Optional.of(pick(all));
    }
}
