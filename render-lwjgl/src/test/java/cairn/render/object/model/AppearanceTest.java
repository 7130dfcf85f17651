package cairn.render.object.model;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.resource.Footprint;
import cairn.session.scene.ObjectType;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppearanceTest {
    @Test
    void eachHouseHasAModelOfItsOwnThatIsBuiltForItsFootprint() {
        List<ObjectType> houses = Stream.of(
                        "logcabin",
                        "stonehut",
                        "greenhouse",
                        "timberhouse",
                        "stonetower",
                        "stonestead",
                        "stonemansion",
                        "windmill",
                        "greathall")
                .map(name -> ObjectType.of("gfx/terobjs/arch/" + name))
                .toList();

        assertThat(houses.stream().map(AppearanceTest::shapeOf)).doesNotHaveDuplicates();
        for (ObjectType house : houses) {
            Footprint.Corner corner = house.footprint().polygons().get(0).get(2);
            assertThat(Math.hypot(
                            shapeOf(house).halfLength() - corner.x(),
                            shapeOf(house).halfWidth() - corner.y()))
                    .as(house.name())
                    .isLessThan(0.2);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "terobjs/arch/greathall-door, DOORWAY",
        "terobjs/arch/brickwallgate, SHUT_GATE",
        "terobjs/arch/brickwallseg, MASONRY",
        "terobjs/arch/cellarstairs, STAIRS",
        "terobjs/vehicle/knarr, SHIP",
        "kritter/horse/mare, HORSE"
    })
    void aNameThatHoldsSeveralWordsGetsTheRightShape(String resource, Shape shape) {
        assertThat(shapeOf(ObjectType.of("gfx/" + resource))).isEqualTo(shape);
    }

    private static Shape shapeOf(ObjectType type) {
        return Appearance.of(type.kind(), type.resource()).shape();
    }
}
