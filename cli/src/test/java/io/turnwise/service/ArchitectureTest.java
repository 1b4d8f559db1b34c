package io.turnwise.service;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] RULES = {"io.turnwise.rules..", "io.turnwise.sgf..", "io.turnwise.games.."};
    private static final String BOTS = "io.turnwise.bots..";
    private static final String CLI = "io.turnwise.cli..";

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.turnwise");

    @Test
    void theRulesArePlainJavaWithoutInputOrOutput() {
        classes()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(rulesAnd(
                        "java.lang..", "java.util..", "java.text", "java.math", "java.nio", "java.nio.charset"))
                .check(CODE);
    }

    @Test
    void theBotsNeedOnlyTheRules() {
        classes()
                .that()
                .resideInAPackage(BOTS)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(rulesAnd(BOTS, "java.."))
                .check(CODE);
    }

    @Test
    void theServiceKnowsNeitherTheCommandLineNorTheBotsInsides() {
        noClasses()
                .that()
                .resideOutsideOfPackages(CLI, BOTS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(CLI, "io.turnwise.bots.*..", "org.eclipse.jetty..", "java.sql..")
                .check(CODE);
    }

    @Test
    void onlyAGamesOwnPackageAndItsSpecialBotsKnowIt() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "io.turnwise.games..", BOTS, "io.turnwise.cli.ucc..", "io.turnwise.cli.hidden..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.turnwise.games..")
                .check(CODE);
    }

    @Test
    void onlyTheAdaptersKnowAws() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..dynamo", "..lambda")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("software.amazon..")
                .check(CODE);
        noClasses()
                .that()
                .resideOutsideOfPackages("..lambda", "io.turnwise.cli.serve")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.amazonaws..")
                .check(CODE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("io.turnwise.(*)..").should().beFreeOfCycles().check(CODE);
        slices().matching("io.turnwise.(**)").should().beFreeOfCycles().check(CODE);
    }

    private static String[] rulesAnd(String... packages) {
        return Stream.of(RULES, packages, new String[] {"org.jspecify..", "com.google.auto.service"})
                .flatMap(Stream::of)
                .toArray(String[]::new);
    }
}
