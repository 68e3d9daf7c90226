package dtlab.io.platform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsLibraryFolderTest {
    @Test
    void eachUserKeepsOneFolderThatAnyCodePageCanName(@TempDir Path shared, @TempDir Path own) throws IOException {
        Path folder = WindowsLibraryFolder.ownFolder(shared, "C:\\Users\\张三", own);
        assertTrue(Files.isDirectory(folder) && folder.getFileName().toString().matches("\\p{ASCII}+"));
        assertEquals(folder, WindowsLibraryFolder.ownFolder(shared, "C:\\Users\\张三", own));
        assertNotEquals(folder, WindowsLibraryFolder.ownFolder(shared, "C:\\Users\\李四", own));
        assertEquals(0, own.toFile().list().length);
    }
}
