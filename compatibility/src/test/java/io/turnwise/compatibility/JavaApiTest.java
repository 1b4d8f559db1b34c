package io.turnwise.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.ClassPath;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.AbstractModifier;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtNewMethod;
import javassist.Modifier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaApiTest {
    private static final Set<String> SUPPORTED =
            Set.of("io.turnwise.rules", "io.turnwise.sgf", "io.turnwise.testkit", "io.turnwise.bots");

    @TempDir
    Path temp;

    private final ClassPool pool = new ClassPool(true);
    private final Map<String, CtClass> classes = new TreeMap<>();

    @BeforeEach
    void readTodaysClasses() throws Exception {
        for (ClassPath.ClassInfo type :
                ClassPath.from(getClass().getClassLoader()).getAllClasses()) {
            if (SUPPORTED.contains(type.getPackageName())) {
                classes.put(type.getName(), pool.get(type.getName()));
            }
        }
    }

    @Test
    void theReleasedApiIsWhole() throws Exception {
        assertThat(breaks()).isEmpty();
    }

    @Test
    void aBreakIsFoundInEachPackage() throws Exception {
        classes.remove("io.turnwise.testkit.GameKit");
        CtClass bots = pool.get("io.turnwise.bots.Bots");
        bots.removeMethod(bots.getDeclaredMethod("warmUp"));
        pool.get("io.turnwise.sgf.GameRecord").getDeclaredMethod("writeDagaz").setModifiers(Modifier.PRIVATE);
        CtClass game = pool.get("io.turnwise.rules.Game");
        game.addMethod(CtNewMethod.make("public abstract int unheardOf();", game));

        assertThat(breaks()).contains("GameKit", "warmUp", "writeDagaz", "unheardOf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"unheardOf", "parse"})
    void aNewDefaultMethodIsNoBreak(String name) throws Exception {
        CtClass game = pool.get("io.turnwise.rules.Game");
        var method = CtNewMethod.make("public int " + name + "() { return 0; }", game);
        game.addMethod(method);
        method.setModifiers(Modifier.PUBLIC);

        assertThat(breaks()).doesNotContain("rules.Game ");
    }

    /** japicmp's report of what breaks sources or binaries, or nothing. */
    private String breaks() throws Exception {
        File released = Baseline.file("api.jar").toFile();
        var options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        options.setNoAnnotations(true);
        List<JApiClass> compared = new JarArchiveComparator(options)
                .compare(new JApiCmpArchive(released, "released"), new JApiCmpArchive(todaysJar(), "today"));
        compared.forEach(JavaApiTest::allowDefaultOverloads);
        List<JApiClass> broken = compared.stream()
                .filter(type -> !type.isBinaryCompatible() || !type.isSourceCompatible())
                .collect(Collectors.toCollection(ArrayList::new));
        Options report = Options.newDefault();
        report.setOutputOnlyModifications(true);
        return broken.isEmpty() ? "" : new StdoutOutputGenerator(report, broken).generate();
    }

    /** japicmp takes a new default method for an abstract one if it overloads an old method's name. */
    private static void allowDefaultOverloads(JApiClass type) {
        type.getMethods().stream()
                .filter(method -> method.getAbstractModifier()
                        .getNewModifier()
                        .equals(Optional.of(AbstractModifier.NON_ABSTRACT)))
                .flatMap(method -> method.getCompatibilityChanges().stream())
                .filter(change -> change.getType() == JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE)
                .forEach(change -> change.setSourceCompatible(true));
    }

    private File todaysJar() throws Exception {
        Path jar = temp.resolve("today.jar");
        try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (CtClass type : classes.values()) {
                zip.putNextEntry(new ZipEntry(type.getName().replace('.', '/') + ".class"));
                zip.write(type.toBytecode());
            }
        }
        return jar.toFile();
    }
}
