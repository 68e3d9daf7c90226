package dtlab.web.course;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.ExperimentReader;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.picture.PictureSource;
import dtlab.core.text.Lang;
import dtlab.core.text.Resources;
import dtlab.web.runtime.PageData;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A teacher's lesson among the page's files. */
record TeacherLesson(String name) implements LessonSource {
    /** The site's lessons in order. Built-in ones are read as in the window, so that their hand-ins are the same. */
    static List<LessonSource> all() {
        List<LessonSource> bundled = Lessons.bundled();
        return Stream.of(PageData.text("lessons").split("/", -1))
                .filter(name -> !name.isEmpty())
                .map(name -> bundled.stream()
                        .filter(source -> source.name().equals(name))
                        .findFirst()
                        .orElse(new TeacherLesson(name)))
                .toList();
    }

    @Override
    public String id() {
        return name;
    }

    @Override
    public Map<Lang, PageText> texts() {
        var texts = new EnumMap<Lang, PageText>(Lang.class);
        for (Lang lang : Lang.values()) {
            String file = name + "/" + lang.code() + ".md";
            PageData.file("lessons/" + file).ifPresent(text -> texts.put(lang, new PageText(file, text)));
        }
        return texts;
    }

    @Override
    public List<String> files() {
        return List.of();
    }

    /** The page has each picture that could be read as a data address, and never needs its bytes. */
    @Override
    public byte[] pictureBytes(String file) {
        return PictureSource.NONE.pictureBytes(file);
    }

    @Override
    public Experiment experiment(String file) {
        return ExperimentReader.parse(Resources.text("lessons/" + name + "/" + file), name + "/" + file, null);
    }
}
