package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.CaptureFolder;
import dtlab.core.format.ExperimentReader;
import dtlab.core.lesson.picture.PictureSource;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Resources;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a lesson's files are: in the jar, or in a user's folder. */
public interface LessonSource extends PictureSource {
    /** What progress is kept under. */
    String id();

    String name();

    /** A page as it is written. {@code file} is what errors call it. */
    record PageText(String file, String text) {}

    /** There is at least one. */
    Map<Lang, PageText> texts();

    /** The pages, without the experiments that they link to. */
    default Map<Lang, LessonPage> pages() {
        var pages = new EnumMap<Lang, LessonPage>(Lang.class);
        texts().forEach((lang, page) -> pages.put(lang, PageReader.read(page.text(), page.file(), lang, name(), this)));
        return pages;
    }

    /** The paths of the files in and under the lesson's folder, as they are spelt there. None if they cannot be listed. */
    List<String> files();

    /** An experiment, by its path from the lesson's folder. */
    Experiment experiment(String file);

    /** What the paths in a task's solution and cases are relative to. Null if they may name no file. */
    default @Nullable CaptureFolder workingFolder() {
        return null;
    }

    /** A lesson that comes with dtlab. */
    record Bundled(String name) implements LessonSource {
        @Override
        public String id() {
            return name;
        }

        @Override
        public Map<Lang, PageText> texts() {
            var texts = new EnumMap<Lang, PageText>(Lang.class);
            for (Lang lang : Lang.values()) {
                String file = name + "/" + lang.code() + ".md";
                texts.put(lang, new PageText(file, Resources.text("lessons/" + file)));
            }
            return texts;
        }

        @Override
        public List<String> files() {
            return List.of();
        }

        @Override
        public byte[] pictureBytes(String file) {
            return Resources.bytes("lessons/" + name + "/" + file)
                    .orElseThrow(() -> new InputError("prose.picture.missing"));
        }

        @Override
        public Experiment experiment(String file) {
            return ExperimentReader.parse(Resources.text("lessons/" + name + "/" + file), name + "/" + file, null);
        }
    }
}
