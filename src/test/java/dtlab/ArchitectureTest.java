package dtlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dtlab.core.text.Resources;
import dtlab.core.text.Unicode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the order of the packages, and the promises that depend on what the code never touches. */
class ArchitectureTest {
    /** A package may use only those in later rows. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("cli"),
            List.of("window"),
            List.of("export"),
            List.of("io"),
            List.of("web"),
            List.of("core.player"),
            List.of("core.draw"),
            List.of("core.lesson"),
            List.of("core.format"),
            List.of("core.check"),
            List.of("core.experiment"),
            List.of("core.script"),
            List.of("core.scene", "core.loop"),
            List.of("core.time"),
            List.of("core.math", "core.text"));

    private static final List<String> WEB_LAYERS =
            List.of("web.site", "web.course", "web.editor", "web.lab", "web.dom", "web.runtime");

    private static final String CORE = "dtlab.core..";
    private static final String WEB = "dtlab.web..";

    private static final String[] SIMULATION = packages(Stream.of(
            "core.math", "core.time", "core.loop", "core.scene", "core.script", "core.experiment", "core.check"));

    /** Told from test code by having a source file under src/main, wherever the classes were compiled to. */
    /** As they were compiled, before {@code Prelinker} added a class for each lambda. */
    private static final JavaClasses MAIN = new ClassFileImporter().importPath("target/classes");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "dtlab." + name + "..").toArray(String[]::new);
    }

    /** Calls, method references and field reads whose {@code class.member} matches a pattern. */
    private static DescribedPredicate<JavaAccess<?>> member(String pattern) {
        return DescribedPredicate.describe(
                "the target is " + pattern,
                access -> (access.getTargetOwner().getName() + "." + access.getName()).matches(pattern));
    }

    @Test
    void everyClassIsInALayer() {
        classes()
                .should()
                .resideInAnyPackage(packages(LAYERS.stream().flatMap(List::stream)))
                .because("a new package needs a place in LAYERS")
                .check(MAIN);
    }

    @Test
    void packagesUseOnlyThoseBelowThem() {
        for (int row = 1; row < LAYERS.size(); row++) {
            for (String name : LAYERS.get(row)) {
                String[] barred = packages(LAYERS.subList(0, row + 1).stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name)));
                noClasses()
                        .that()
                        .resideInAPackage("dtlab." + name + "..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(barred)
                        .because("what two packages share belongs in a lower one")
                        .check(MAIN);
            }
        }
    }

    @Test
    void nothingOnTheDesktopUsesThePagesCode() {
        noClasses()
                .that()
                .resideOutsideOfPackage(WEB)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(WEB, "org.teavm..")
                .because("the jar has neither; it has only the script that is compiled from them")
                .check(MAIN);
    }

    @Test
    void thePagesPackagesUseOnlyThoseBelowThem() {
        for (int row = 1; row < WEB_LAYERS.size(); row++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(Stream.of(WEB_LAYERS.get(row))))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(WEB_LAYERS.subList(0, row).stream()))
                    .because("what two packages share belongs in a lower one")
                    .check(MAIN);
        }
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dtlab.window..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "com.sun.javafx..", "org.controlsfx..", "org.fxmisc..")
                .because("every other command works without a display")
                .check(MAIN);
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching("dtlab.(**)")
                .should()
                .beFreeOfCycles()
                .because("a package in a cycle cannot be read or tested alone")
                .check(MAIN);
    }

    @Test
    void theCoreUsesNoScreenDiskThreadsOrReflection() {
        noClasses()
                .that()
                .resideInAPackage(CORE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "javafx..",
                        "java.awt..",
                        "java.nio.file..",
                        "java.nio.channels..",
                        "java.util.prefs..",
                        "java.util.concurrent..",
                        "java.lang.reflect..",
                        "java.lang.invoke..")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.io\\.(RandomAccess)?File.*|java\\.lang\\.(Thread.*|ClassLoader)|java\\.util\\.(Timer|ServiceLoader)")
                .orShould()
                .accessTargetWhere(
                        member(
                                "java\\.lang\\.Class\\.(forName|newInstance|get(Declared)?(Field|Method|Constructor)s?)|.*\\.parallel(Stream)?"))
                .because("it also runs in a browser; take an interface, and implement it in io or window")
                .check(MAIN);
    }

    @Test
    void theCoreUsesNothingThatTeaVmLacks() {
        noClasses()
                .that()
                .resideInAnyPackage(CORE, WEB)
                .should()
                .accessTargetWhere(
                        member(
                                "com\\.fasterxml\\..*|java\\.util\\.(HexFormat|StringJoiner|(Property)?ResourceBundle)\\..*"
                                        + "|java\\.lang\\.String\\.(lines|indent|format|formatted)|java\\.math\\.BigDecimal\\.round"))
                .because("Strings, Numbers and Message do the same in a browser too")
                .check(MAIN);
        noClasses()
                .that()
                .resideInAnyPackage(CORE, WEB)
                .and()
                .doNotBelongToAnyOf(Unicode.class, Resources.class)
                .should()
                .accessTargetWhere(member("java\\.text\\.Normalizer\\..*|java\\.lang\\.Class\\.getResource.*"))
                .because("a browser build replaces or configures only Unicode and Resources")
                .check(MAIN);
    }

    @Test
    void theTreeAndTheCheckKnowNoFrontEnd() {
        noClasses()
                .that()
                .resideInAnyPackage("dtlab.core.script", "dtlab.core.check")
                .and()
                .haveNameNotMatching(".*\\.check\\.(Rule|Lane|Script|Source|Code).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dtlab.core.script.*..")
                .because("they serve every language")
                .check(MAIN);
    }

    @Test
    void paintersAndAllBelowThemKnowNoAwt() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dtlab.cli..", "dtlab.window..", "dtlab.export..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..", "javax.imageio..")
                .because("one painter serves the window and every export")
                .check(MAIN);
    }

    @Test
    void aRunReadsNoRealClockAndNoOtherRandomness() {
        noClasses()
                .that()
                .resideInAnyPackage(SIMULATION)
                .should()
                .accessTargetWhere(member("java\\.lang\\.(System\\.(nanoTime|currentTimeMillis)|(Strict)?Math\\.random)"
                        + "|java\\.time\\.(.*\\.now|Clock\\..*|InstantSource\\..*)"
                        + "|java\\.(util|security)\\.(.*Random.*|Date|(Gregorian)?Calendar|UUID)\\..*"))
                .because("a run is a pure function of its experiment; use SplitMix64 and the lane's Clock")
                .check(MAIN);
    }

    @Test
    void aRunUsesNoMathThatDiffersBetweenMachines() {
        noClasses()
                .that()
                .resideInAnyPackage(SIMULATION)
                .should()
                .accessTargetWhere(member(
                        "java\\.lang\\.Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|pow|log|log10|log1p|cbrt|hypot)"))
                .because("only StrictMath gives the same bits everywhere")
                .check(MAIN);
    }

    @Test
    void nothingReachesTheNetworkOrStartsAProgram() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "javax?\\.(net|nio\\.channels)\\..*(Socket|URLConnection|Datagram|InetAddress|Http).*|java\\.lang\\.ProcessBuilder")
                .orShould()
                .accessTargetWhere(member(
                        "java\\.lang\\.Runtime\\.exec|java\\.net\\.URL\\.(openConnection|openStream|getContent)"))
                .because("a shared file must be safe to open; read bundled files through Resources")
                .check(MAIN);
    }
}
