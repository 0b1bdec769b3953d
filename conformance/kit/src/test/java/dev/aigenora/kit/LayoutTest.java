package dev.aigenora.kit;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Table;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the direction of imports that docs/code.md describes. */
class LayoutTest {
    private static final String KIT = "dev.aigenora.kit.";
    private static final List<String> UPWARDS = List.of(
            "stored",
            "os",
            "scenario",
            "target",
            "match",
            "evidence",
            "search",
            "rules",
            "result",
            "suite",
            "report",
            "crossplay",
            "export",
            "job",
            "fuzz",
            "worker",
            "goal");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.aigenora.kit");

    private static void forbid(String from, Stream<String> others) {
        noClasses()
                .that()
                .resideInAPackage(KIT + from)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(others.map(KIT::concat).toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        assertThat(CLASSES.getPackage("dev.aigenora.kit").getSubpackages())
                .extracting(each -> each.getRelativeName())
                .containsExactlyInAnyOrderElementsOf(UPWARDS);
        for (int i = 0; i < UPWARDS.size() - 1; i++) {
            forbid(UPWARDS.get(i), UPWARDS.stream().skip(i + 1));
        }
    }

    @Test
    void dataIsPlainAndRulesPlayNoMatchAndNoWorkerCodeRunsInTheBuild() {
        forbid("scenario", Stream.of("os", "stored"));
        forbid("result", Stream.of("evidence", "search", "rules"));
        forbid("goal", Stream.of("worker"));
        forbid("rules", Stream.of("os", "search"));
        noClasses()
                .that()
                .resideInAPackage(KIT + "rules")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Table.class, Inquiry.class)
                .check(CLASSES);
    }
}
