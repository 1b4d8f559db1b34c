package io.turnwise.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] RULES = {
        "io.turnwise.rules..",
        "io.turnwise.sgf..",
        "io.turnwise.record..",
        "io.turnwise.encoding..",
        "io.turnwise.games.."
    };
    private static final String BOTS = "io.turnwise.bots..";
    private static final String TRAINING = "io.turnwise.training..";
    private static final String CLI = "io.turnwise.cli..";

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("io.turnwise");

    @Test
    void theRulesArePlainJavaWithoutInputOrOutput() {
        classes()
                .that()
                .resideInAnyPackage(RULES)
                .and()
                .resideOutsideOfPackages("io.turnwise.record..", "io.turnwise.encoding..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(rulesAnd(
                        "java.lang..", "java.util..", "java.text", "java.math", "java.nio", "java.nio.charset"))
                .check(CODE);
    }

    @Test
    void recordFormatsReadOnlyTheStreamsThatTheyAreGiven() {
        classes()
                .that()
                .resideInAnyPackage("io.turnwise.record..", "io.turnwise.encoding..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(rulesAnd(
                        "java.lang..",
                        "java.util..",
                        "java.text",
                        "java.time..",
                        "java.io",
                        "java.nio",
                        "java.nio.charset",
                        "org.mozilla.universalchardet"))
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
    void trainingNeedsOnlyTheBots() {
        classes()
                .that()
                .resideInAPackage(TRAINING)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(rulesAnd(TRAINING, BOTS, "java..", "javax.xml.stream..", "com.fasterxml.jackson.."))
                .check(CODE);
    }

    @Test
    void aMatchIsMadeAndDecidedWithoutHttp() {
        noClasses()
                .that()
                .resideInAPackage("io.turnwise.match")
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAnyPackage("io.turnwise.http", "io.turnwise.match.web")
                .check(CODE);
    }

    @Test
    void httpAndStorageKnowNothingOfTheBots() {
        noClasses()
                .that()
                .resideInAnyPackage("io.turnwise.http", "io.turnwise.store", "io.turnwise.platform", "io.turnwise.auth")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(BOTS, "io.turnwise.bot")
                .check(CODE);
    }

    @Test
    void picturesOnlyDraw() {
        classes()
                .that()
                .resideInAPackage("io.turnwise.picture")
                .should()
                .onlyDependOnClassesThat(resideOutsideOfPackage("io.turnwise..")
                        .or(resideInAnyPackage("io.turnwise.picture", "io.turnwise.rules")))
                .check(CODE);
    }

    @Test
    void theServiceKnowsNeitherTheCommandLineNorTrainingNorTheBotsInsides() {
        noClasses()
                .that()
                .resideOutsideOfPackages(CLI, BOTS, TRAINING)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(CLI, TRAINING, "io.turnwise.bots.*..", "org.eclipse.jetty..", "java.sql..")
                .check(CODE);
    }

    @Test
    void onlyAGamesOwnPackageFormatsAndBotsKnowIt() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "io.turnwise.games..",
                        "io.turnwise.record..",
                        BOTS,
                        TRAINING,
                        "io.turnwise.cli.ucc..",
                        "io.turnwise.cli.gtp..")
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
