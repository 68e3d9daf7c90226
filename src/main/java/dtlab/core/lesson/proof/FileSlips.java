package dtlab.core.lesson.proof;

import dtlab.core.text.InputError;
import dtlab.core.text.Message;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Files whose names are nearly those that a lesson needs. */
public final class FileSlips {
    private static final Pattern NEARLY_A_PAGE = Pattern.compile(
            "(?i)(?:(en|english)|zh|cn|chinese|中文)(?:[-_](?:us|gb|cn|tw|hans))? *(?:[.。](?:md|markdown|txt|docx?|rtf)){1,2}");

    private FileSlips() {}

    /** Says so if a file, such as Notepad's {@code zh.md.txt}, was meant for a page and is not read as one. */
    public static Optional<Text> misnamedPage(String fileName) {
        Matcher name = NEARLY_A_PAGE.matcher(fileName);
        return name.matches() && !fileName.matches("(?i)(en|zh)\\.md")
                ? Optional.of(Message.of("proof.page", name.group(1) == null ? "zh.md" : "en.md"))
                : Optional.empty();
    }

    /** The file that was probably meant: one that differs in its letter case, its extension or its folder. */
    public static Optional<String> meant(String file, List<String> files) {
        return files.stream()
                .filter(other -> other.equalsIgnoreCase(file))
                .findFirst()
                .or(() -> files.stream()
                        .filter(other -> stem(other).equals(stem(file)))
                        .filter(other -> isPicture(other) == isPicture(file))
                        .findFirst())
                .filter(other -> !other.equals(file));
    }

    private static boolean isPicture(String file) {
        return file.matches("(?is).*\\.(png|jpe?g|gif|svg|webp|bmp|heic)");
    }

    private static String stem(String file) {
        return Names.fold(file.substring(file.lastIndexOf('/') + 1).replaceFirst("(?s)(\\.[A-Za-z]{1,4}){1,2}$", ""));
    }

    public static InputError missingExperiment(String file, List<String> files) {
        return meant(file, files)
                .filter(near -> !file.startsWith("/"))
                .map(near -> new InputError("proof.experiment", Names.quote(file), Names.quote(near)))
                .orElseGet(() -> new InputError("lesson.error.file", Names.quote(file)));
    }

    public static InputError missingPicture(String file, List<String> files) {
        return meant(file, files)
                .map(near -> new InputError("proof.picture", Names.quote(near)))
                .orElseGet(() -> new InputError("prose.picture.missing"));
    }

    /** For a folder that holds these files and no lesson. */
    public static InputError noLesson(List<String> files) {
        return files.stream()
                .flatMap(file -> misnamedPage(file.substring(file.lastIndexOf('/') + 1)).stream()
                        .map(slip -> new InputError("proof.none", Names.quote(file), slip)))
                .findFirst()
                .orElseGet(() -> new InputError("lesson.error.none"));
    }
}
