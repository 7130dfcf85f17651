package cairn.session.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectTypeTest {
    @ParameterizedTest
    @CsvSource({
        "gfx/terobjs/arch/logcabin, BUILDING, Log cabin, true, 1",
        "gfx/terobjs/arch/greathall, BUILDING, Great hall, true, 3",
        "gfx/terobjs/arch/greathall-door, ENTRANCE, Door, false, 3",
        "gfx/terobjs/arch/cellarstairs, ENTRANCE, Cellar stairs, false, 1",
        "gfx/terobjs/arch/palisadeseg, WALL, Palisade, true, 0",
        "gfx/terobjs/arch/palisadebiggate, GATE, Palisade big gate, true, 0",
        "gfx/terobjs/minehole, ENTRANCE, Mine hole, true, 1",
        "gfx/tiles/ridges/cavein2, ENTRANCE, Cave mouth, false, 1",
        "gfx/terobjs/bumlings/granite0, BOULDER, Granite boulder, true, 0",
        "gfx/terobjs/vehicle/rowboat, BOAT, Rowboat, true, 0",
        "gfx/kritter/horse/mare, ANIMAL, Mare, true, 0",
        "dyn/7, OTHER, dyn/7, false, 0"
    })
    void isToldFromTheResourcesName(String resource, ObjectKind kind, String name, boolean blocks, int doors) {
        ObjectType type = ObjectType.of(resource);

        assertThat(type.kind()).isEqualTo(kind);
        assertThat(type.name()).isEqualTo(name);
        assertThat(!type.footprint().isEmpty()).isEqualTo(blocks);
        assertThat(type.doors()).hasSize(doors);
    }

    @Test
    void aDangerousSpeciesIsMatchedWhole() {
        assertThat(ObjectType.of("gfx/kritter/bear/polarbear").dangerous()).isTrue();
        assertThat(ObjectType.of("gfx/kritter/beaver/beaver").dangerous()).isFalse();
        assertThat(ObjectType.of("gfx/terobjs/items/bear").dangerous()).isFalse();
    }
}
