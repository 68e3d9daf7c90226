package dtlab.core.lesson;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;
import dtlab.core.text.Lang;
import dtlab.core.text.Resources;
import java.util.EnumMap;
import java.util.Map;

/** Where a lesson's files are: in the jar, or in a user's folder. */
public interface LessonSource {
    /** What progress is kept under. */
    String id();

    String name();

    /** The pages, without the experiments that they link to. */
    Map<Lang, LessonPage> pages();

    /** An experiment, by its path from the lesson's folder. */
    Experiment experiment(String file);

    /** A lesson that comes with dtlab. */
    record Bundled(String name) implements LessonSource {
        @Override
        public String id() {
            return name;
        }

        @Override
        public Map<Lang, LessonPage> pages() {
            var pages = new EnumMap<Lang, LessonPage>(Lang.class);
            for (Lang lang : Lang.values()) {
                String file = name + "/" + lang.code() + ".md";
                pages.put(lang, PageReader.read(Resources.text("lessons/" + file), file, lang, name));
            }
            return pages;
        }

        @Override
        public Experiment experiment(String file) {
            return ExperimentReader.parse(Resources.text("lessons/" + name + "/" + file), name + "/" + file, null);
        }
    }
}
