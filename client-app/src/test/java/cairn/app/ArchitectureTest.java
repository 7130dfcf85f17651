package cairn.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

final class ArchitectureTest {
    private static final String[] CORES = {"cairn.mapfile..", "cairn.session.."};
    private static final Pattern TEST_CODE = Pattern.compile(".*(test-classes|-tests?[./]).*");
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.matches(TEST_CODE))
            .importPackages("cairn");

    @Test
    void modulesUseOnlyThoseBeneathThem() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("map")
                .definedBy("cairn.mapfile..")
                .layer("sessions")
                .definedBy("cairn.session..")
                .layer("drawing")
                .definedBy("cairn.render..")
                .layer("testkit")
                .definedBy("cairn.testkit..")
                .layer("tools")
                .definedBy("cairn.tools..")
                .layer("app")
                .definedBy("cairn.app..")
                .whereLayer("map")
                .mayNotAccessAnyLayer()
                .whereLayer("sessions")
                .mayOnlyAccessLayers("map")
                .whereLayer("tools")
                .mayOnlyAccessLayers("map")
                .whereLayer("drawing")
                .mayOnlyAccessLayers("map", "sessions")
                .whereLayer("testkit")
                .mayOnlyAccessLayers("map", "sessions")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        // A core's root package is a facade: it calls the machinery, and the machinery uses its value types.
        slices().matching("cairn.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAPackage("cairn.mapfile"), resideInAPackage("cairn.mapfile.internal.."))
                .ignoreDependency(resideInAPackage("cairn.session"), resideInAPackage("cairn.session.internal.."))
                .check(PRODUCT);
    }

    @Test
    void theCoresKnowNoWindow() {
        noClasses()
                .that()
                .resideInAnyPackage(CORES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.swing..", "javax.imageio..", "org.lwjgl..", "org.joml..")
                .check(PRODUCT);
    }

    @Test
    void theCoresKeepNoStaticVariable() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(CORES)
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(PRODUCT);
    }

    @Test
    void theAppTakesOnlyTheServerAndTheWorldFromTheTestkit() {
        DescribedPredicate<JavaClass> forTests = resideInAPackage("cairn.testkit..")
                .and(DescribedPredicate.not(resideInAnyPackage("cairn.testkit.server", "cairn.testkit.world")));
        noClasses()
                .that()
                .resideInAPackage("cairn.app..")
                .should()
                .dependOnClassesThat(forTests)
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackage("cairn.testkit.map")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.assertj..", "org.junit..", "org.openjdk.jmh..")
                .check(PRODUCT);
    }

    @Test
    void drawingKeepsToOpenGl33Core() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("org\\.lwjgl\\.opengl\\.(GL4.*|GL\\d\\d|ARB.*|EXT.*)")
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        classes()
                .should(be(DescribedPredicate.<JavaClass>describe(
                        "in a @NullMarked package", type -> type.getPackage().isAnnotatedWith(NullMarked.class))))
                .check(PRODUCT);
    }
}
