package dtlab.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JVM's own linking gives the expected values. All other tests run on linked classes too. */
class PrelinkerTest {
    private static final String SOURCE = """
            import java.util.*;
            import java.util.function.*;
            public class Sample implements Supplier<String> {
              record All(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text, int[] array) {}
              record None() {}
              interface Half { default DoubleSupplier half(long n) { return () -> own(n) / 2; } private double own(long n) { return n; } }
              class Inner { Supplier<String> outer() { return Sample.this::secret; } }
              private String secret() { return "secret"; }
              static <T> T same(T value) { return value; }
              public String get() {
                var all = new ArrayList<Object>();
                long big = 1L << 40;
                all.add(((LongToDoubleFunction) n -> n + big + 0.5).applyAsDouble(2));
                all.add(((IntToDoubleFunction) Math::sqrt).applyAsDouble(9));
                all.add(((Function<Integer, Double>) Math::sqrt).apply(16));
                all.add(((Function<Character, String>) Integer::toHexString).apply('A'));
                all.add(((IntToLongFunction) Sample::same).applyAsLong(7));
                all.add(((ToIntFunction<String>) String::length).applyAsInt("abc"));
                all.add(((Predicate<Boolean>) Sample::same).test(true));
                all.add(((IntFunction<int[]>) int[]::new).apply(3).length);
                all.add(((Function<String, StringBuilder>) StringBuilder::new).apply("made"));
                ((Consumer<Object>) all::add).accept("dropped result");
                ((Runnable) System::nanoTime).run();
                all.add(new Half() {}.half(5).getAsDouble());
                all.add(new Inner().outer().get());
                int[] array = {};
                var one = new All(true, (byte) -1, 'x', (short) 2, 3, big, Float.NaN, 0.0, "a", array);
                all.add(one.equals(new All(true, (byte) -1, 'x', (short) 2, 3, big, Float.NaN, 0.0, "a", array)));
                all.add(one.equals(new All(true, (byte) -1, 'x', (short) 2, 3, big, Float.NaN, -0.0, "a", array)));
                all.add(one.equals(new All(true, (byte) -1, 'x', (short) 2, 3, big, Float.NaN, 0.0, null, array)));
                all.add(one.equals(null) || one.equals(new None()));
                all.add(new None().equals(new None()));
                all.add(new All(true, (byte) -1, 'x', (short) 2, 3, big, 1.5f, -0.0, "a", null).hashCode());
                return all.toString();
              }
            }
            """;

    @Test
    void linkedClassesBehaveAsTheJvmLinksThem(@TempDir Path folder) throws Exception {
        Path plain = Files.createDirectory(folder.resolve("plain"));
        Path linked = Files.createDirectory(folder.resolve("linked"));
        Path stale = Files.writeString(linked.resolve("Gone.class"), "");
        Path source = Files.writeString(plain.resolve("Sample.java"), SOURCE);
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", "-cp", "", source.toString()));

        Prelinker.main(new String[] {plain.toString(), linked.toString()});

        assertEquals(answerOf(plain), answerOf(linked));
        assertTrue(Files.exists(linked.resolve("Sample$$Fn11.class")));
        assertEquals(SOURCE, Files.readString(linked.resolve("Sample.java")));
        assertFalse(Files.exists(stale));
    }

    private static Object answerOf(Path classes) throws Exception {
        try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
            return ((Supplier<?>) loader.loadClass("Sample").getConstructor().newInstance()).get();
        }
    }
}
