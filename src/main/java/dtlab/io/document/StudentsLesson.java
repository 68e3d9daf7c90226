package dtlab.io.document;

import dtlab.core.experiment.Experiment;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.PageReader;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.io.TextFiles;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A lesson as it may be published: without the lecturer's notes, and unable to read anything outside its own folder. */
public final class StudentsLesson implements LessonSource {
    private final LessonSource source;
    private final LessonSource confined;

    private record FolderTree(Path root, List<String> names) implements FileTree {
        @Override
        public byte[] bytes(String name, long maxBytes) {
            return TextFiles.bytes(LessonFolder.inside(root, name, "pack.link"), maxBytes);
        }
    }

    public StudentsLesson(LessonSource source) {
        this.source = source;
        if (source instanceof LessonFolder folder) {
            confined =
                    new LessonZip(new FolderTree(folder.folder(), folder.files()), folder.pagesUnder(folder.folder()));
        } else {
            confined = source instanceof LessonZip packed ? packed.alone() : source;
        }
    }

    @Override
    public String id() {
        return source.id();
    }

    @Override
    public String name() {
        return source.name();
    }

    @Override
    public Map<Lang, PageText> texts() {
        var texts = new EnumMap<Lang, PageText>(Lang.class);
        confined.texts().forEach((lang, page) -> {
            try {
                texts.put(lang, new PageText(page.file(), PageReader.forStudents(page.text())));
            } catch (InputError e) {
                throw e.inFile(page.file());
            }
        });
        return texts;
    }

    @Override
    public List<String> files() {
        return confined.files();
    }

    @Override
    public Experiment experiment(String file) {
        return confined.experiment(file);
    }

    @Override
    public byte[] pictureBytes(String file) {
        return confined.pictureBytes(file);
    }
}
