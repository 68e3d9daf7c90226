package dtlab.io.handin;

import dtlab.core.lesson.handin.HandIn;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.core.text.Unicode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one row of a class's sheet is made from: a student's hand-ins, or one file that is of no use.
 *
 * @param student as their hand-in names them; if it does not, as the platform or the file's path does
 * @param error why there is no hand-in
 */
public record StudentFiles(
        String student, Optional<Account> account, List<String> paths, List<HandIn> handIns, Optional<Text> error) {

    static StudentFiles of(String path, HandIn work) {
        String student = work.student().isEmpty() ? nameFrom(path) : work.student();
        return new StudentFiles(student, Account.in(path), List.of(path), List.of(work), Optional.empty());
    }

    static StudentFiles damaged(String path, Text cause) {
        return new StudentFiles(nameFrom(path), Account.in(path), List.of(path), List.of(), Optional.of(cause));
    }

    private static String nameFrom(String path) {
        return Account.in(path).map(Account::name).orElse(path.replaceFirst("(?i)\\.json(\\.txt)?$", ""));
    }

    /** Files with equal owners are one student's. A platform knows its students better than a typed name does. */
    Object owner() {
        return account.<Object>map(known -> known).orElseGet(() -> Names.fold(Unicode.nfkc(student)));
    }

    StudentFiles and(StudentFiles more) {
        return new StudentFiles(
                handIns.stream().allMatch(work -> work.student().isEmpty()) ? more.student : student,
                account,
                Stream.concat(paths.stream(), more.paths.stream()).toList(),
                Stream.concat(handIns.stream(), more.handIns.stream()).toList(),
                error);
    }
}
