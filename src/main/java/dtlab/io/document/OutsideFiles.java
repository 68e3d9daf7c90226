package dtlab.io.document;

import dtlab.core.text.Message;
import dtlab.core.text.Text;
import dtlab.io.FileNames;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Decides whether a file that may have come from someone else reads outside its own folder. A command names each such file
 * and goes on, and the window asks. Any thread may use it.
 */
public final class OutsideFiles {
    /** What may be read. */
    public enum Answer {
        FILE,
        /** All in and under the folder that holds the file. */
        FOLDER,
        NO
    }

    /** Is asked once about each file. */
    @FunctionalInterface
    public interface Judge {
        /** {@code file} is where the name really leads, with every link followed. */
        Answer ask(Path by, Path file);
    }

    /** An answer counts only for the experiment, lesson or talk that it was given to. */
    private record Request(Path by, Path target) {}

    private final Set<Request> allowed = ConcurrentHashMap.newKeySet();
    private final Set<Request> refused = ConcurrentHashMap.newKeySet();
    private volatile Judge judge;

    private OutsideFiles(Judge judge) {
        this.judge = judge;
    }

    public static OutsideFiles refused() {
        return new OutsideFiles((by, file) -> Answer.NO);
    }

    /** Allows each file, once {@code warn} has been told of it. */
    public static OutsideFiles named(Consumer<Text> warn) {
        return new OutsideFiles((by, file) -> {
            warn.accept(Message.of("disk.outside.named", FileNames.show(by), FileNames.show(file)));
            return Answer.FILE;
        });
    }

    /** What has been refused so far is put to the new judge. */
    public void setJudge(Judge next) {
        judge = next;
        forgetRefusals();
    }

    public boolean hasRefused() {
        return !refused.isEmpty();
    }

    /** For when the user opens something anew, and may have changed their mind. */
    public void forgetRefusals() {
        refused.clear();
    }

    boolean allows(Path by, Path file) {
        Path asker = by.toAbsolutePath().normalize();
        if (allowed.stream().anyMatch(it -> it.by().equals(asker) && file.startsWith(it.target()))) {
            return true;
        }
        var request = new Request(asker, file);
        Answer answer =
                refused.contains(request) ? Answer.NO : judge.ask(by.toString().isEmpty() ? asker : by, file);
        switch (answer) {
            case FILE -> allowed.add(request);
            case FOLDER -> allowed.add(new Request(asker, Objects.requireNonNullElse(file.getParent(), file)));
            case NO -> refused.add(request);
        }
        return answer != Answer.NO;
    }
}
