package dtlab.io;

import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Puts a finished file in the place of another. Windows refuses while any program has either one open. A virus scanner
 * or a sync client soon lets go, so it is waited for; a PDF reader or a video player has to be closed by the user.
 */
final class FileReplacement {
    /** Another program keeps the file open. */
    static final class InUseException extends IOException {
        private static final long serialVersionUID = 1;

        InUseException(IOException cause) {
            super(cause);
        }
    }

    /** One try at the move. */
    @FunctionalInterface
    interface Attempt {
        void run() throws IOException;
    }

    /** A second in all. More would outlast slower scanners, and hold the window longer before it reports a failure. */
    private static final int TRIES = 20;

    private static final long PAUSE_MILLIS = 50;

    private FileReplacement() {}

    static void move(Path finished, Path target) throws IOException {
        Attempt move = () -> {
            try {
                Files.move(finished, target, StandardCopyOption.ATOMIC_MOVE);
            } catch (AtomicMoveNotSupportedException e) {
                Files.move(finished, target, StandardCopyOption.REPLACE_EXISTING);
            }
        };
        if (OperatingSystem.WINDOWS) {
            insist(move, target);
        } else {
            move.run();
        }
    }

    /** Java tells a file in use from other refusals only in the system's language, so all of them are tried again. */
    static void insist(Attempt move, Path target) throws IOException {
        for (int tried = 1; ; tried++) {
            try {
                move.run();
                return;
            } catch (FileSystemException refused) {
                if (tried == TRIES) {
                    throw Files.exists(target) ? new InUseException(refused) : refused;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
            }
        }
    }
}
