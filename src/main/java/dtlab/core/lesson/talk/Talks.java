package dtlab.core.lesson.talk;

import dtlab.core.text.Names;
import dtlab.core.text.Resources;
import java.util.List;
import java.util.Optional;

/** The built-in talks. */
public final class Talks {
    public static final List<String> NAMES = List.of("talk-15", "talk-50");

    private Talks() {}

    public static Optional<String> named(String typed) {
        return NAMES.stream()
                .filter(name -> Names.fold(name).equals(Names.fold(typed)))
                .findFirst();
    }

    public static Talk load(String name) {
        return TalkFormat.read(Resources.text("talks/" + name + ".yaml"), name);
    }

    /** The talk with its lessons read. */
    public static TalkPlan plan(String name) {
        return TalkPlan.of(load(name), name, path -> Optional.empty());
    }
}
