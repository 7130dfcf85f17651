package cairn.mapfile.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.marker.MarkerStyle.Flag;
import cairn.mapfile.marker.MarkerStyle.ForkIcon;
import cairn.mapfile.marker.MarkerStyle.ForkKind;
import cairn.mapfile.marker.MarkerStyle.Icon;
import cairn.mapfile.palette.Color;
import cairn.mapfile.source.SourceMarker;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class MarkerCodecTest {
    private static final ResourceRef BURROW = new ResourceRef("gfx/terobjs/mm/burrow", 3);
    private static final ResourceRef LADDER = new ResourceRef("radar/mine-ladder", -1);

    @Provide
    Arbitrary<SourceMarker> markers() {
        Arbitrary<Integer> ints = Arbitraries.integers();
        Arbitrary<MarkerStyle> styles = Arbitraries.oneOf(
                Combinators.combine(ints, Arbitraries.of(true, false)).as(Flag::new),
                Combinators.combine(
                                Arbitraries.integers().between(-1, 65534),
                                Arbitraries.longs(),
                                Arbitraries.bytes().array(byte[].class).ofMaxSize(300))
                        .as((version, object, data) -> new Icon(new ResourceRef(BURROW.name(), version), object, data)),
                ints.map(tint -> new ForkIcon(ForkKind.CUSTOM, Color.ofRgba(tint), LADDER)));
        Arbitrary<String> names =
                Arbitraries.strings().withCharRange('\1', '\u68ee').ofMaxLength(20);
        return Combinators.combine(Arbitraries.longs(), ints, ints, names, styles)
                .as(SourceMarker::new);
    }

    @Property(seed = "1", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void readsWhatItWrites(@ForAll("markers") SourceMarker marker) {
        ByteReader in = new ByteReader(
                new ByteWriter().bytes(bytesOf(marker, false)).u8(77).toByteArray());

        assertThat(MarkerCodec.read(in)).isEqualTo(marker);
        assertThat(in.rest()).containsExactly(77);
    }

    @Property(seed = "2", tries = 1000, edgeCases = EdgeCasesMode.NONE)
    void damageIsOnlyEverAMapException(@ForAll("markers") SourceMarker marker, @ForAll int at, @ForAll byte value) {
        byte[] bytes = bytesOf(marker, false);
        bytes[Math.floorMod(at, bytes.length)] = value;

        for (byte[] damaged : List.of(bytes, Arrays.copyOf(bytes, Math.floorMod(value, bytes.length)))) {
            Throwable thrown = catchThrowable(() -> MarkerCodec.read(new ByteReader(damaged)));
            assertThat(thrown == null || thrown instanceof MapException)
                    .as("%s", thrown)
                    .isTrue();
        }
    }

    @Test
    void version4IsWrittenOnlyWhereVersion1WouldLoseSomething() {
        assertThat(bytesOf(marker(new Flag(1, false)), false)).startsWith(1);
        assertThat(bytesOf(marker(new Icon(BURROW, 5)), false)).startsWith(1);
        for (MarkerStyle style : List.of(new Flag(1, true), new Icon(BURROW, 5, new byte[1]))) {
            assertThat(bytesOf(marker(style), false)).startsWith(4);
            assertThat(bytesOf(marker(style), true)).startsWith(1);
        }
    }

    @Test
    void whatTheOfficialClientCannotDrawLeavesAsAFlag() {
        ResourceRef cave = new ResourceRef("custom/mm/icons/cave", 1);
        for (ForkKind kind : ForkKind.values()) {
            ForkIcon style = new ForkIcon(kind, Color.ofRgba(0x11223344), cave);
            assertThat(written(style)).isEqualTo(new Flag(0x11223344, false));
            assertThat(MarkerCodec.recordType(style)).isEqualTo("mark");
        }
        assertThat(written(new Icon(LADDER, 0))).isInstanceOf(Flag.class);
        assertThat(written(new Icon(new ResourceRef("gfx/icons/example", -1), 0)))
                .isInstanceOf(Flag.class);
        assertThat(MarkerCodec.recordType(new ForkIcon(ForkKind.CUSTOM, Color.ofRgba(0), LADDER)))
                .isEqualTo("custmark");
    }

    @Test
    void ofAKeyGivenTwiceTheLastCountsAndOnlyTextsAreKeys() {
        ByteWriter fields = new ByteWriter().u8(4).u8(32);
        Tto.writeList(fields, List.of(Tto.of("seg"), new Tto.Uid(7), Tto.of("c"), new Tto.Coord(1, 2)));
        Tto.writeList(fields, List.of(Tto.of("col"), new Tto.Colour(1), Tto.of("col"), new Tto.Colour(9)));
        Tto.writeList(fields, List.of(Tto.of(5), Tto.of("nm")));

        assertThat(MarkerCodec.read(new ByteReader(fields.toByteArray())))
                .isEqualTo(new SourceMarker(7, 1, 2, "", new Flag(9, false)));

        Tto.of("nm").writeTo(fields);
        assertThatThrownBy(() -> MarkerCodec.read(new ByteReader(fields.toByteArray())))
                .hasMessageContaining("a key with no value");
    }

    @Test
    void laterVersionsAreReadAsVersion4() {
        Tto icon = new Tto.Resource(BURROW.name(), BURROW.version());

        assertThat(readKeyed(Map.of("res", icon, "oid", Tto.NIL, "future", Tto.of(1))))
                .isEqualTo(new SourceMarker(7, 1, 2, "", new Icon(BURROW, 0)));
        assertThat(readKeyed(Map.of("res", icon, "col", new Tto.Colour(9), "md", Tto.of(0.5)))
                        .style())
                .isEqualTo(new Flag(9, true));
        assertThatThrownBy(() -> readKeyed(Map.of())).hasMessageContaining("neither a colour nor an icon");
        assertThatThrownBy(() -> readKeyed(Map.of("res", icon, "seg", Tto.of(7))))
                .isInstanceOf(MapException.class);
    }

    private static SourceMarker readKeyed(Map<String, Tto> extra) {
        Map<String, Tto> fields = new HashMap<>(Map.of("seg", new Tto.Uid(7), "c", new Tto.Coord(1, 2)));
        fields.putAll(extra);
        ByteWriter out = new ByteWriter().u8(9);
        Tto.Pairs.of(fields).writeTo(out);
        return MarkerCodec.read(new ByteReader(out.toByteArray()));
    }

    private static MarkerStyle written(MarkerStyle style) {
        return MarkerCodec.read(new ByteReader(bytesOf(marker(style), false))).style();
    }

    private static SourceMarker marker(MarkerStyle style) {
        return new SourceMarker(7, -1, 2, "Home", style);
    }

    private static byte[] bytesOf(SourceMarker marker, boolean oldest) {
        ByteWriter out = new ByteWriter();
        MarkerCodec.write(out, marker, oldest);
        return out.toByteArray();
    }
}
