package cairn.mapfile.internal.binary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import cairn.mapfile.fault.MapException;
import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.ByteRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TtoTest {
    private static final HexFormat HEX = HexFormat.of();

    @ParameterizedTest
    @MethodSource({"encoded", "decodeOnly"})
    void readsWhatTheOfficialClientReads(JsonObject vector) {
        var in = new ByteReader(bytesOf(vector));
        Tto read = Tto.read(in);
        Tto expected = valueOf(vector.get("value"));
        if (expected instanceof Tto.Real real && Double.isFinite(real.value())) {
            assertThat(read.as(Tto.Real.class).value()).isCloseTo(real.value(), within(1e-9));
        } else {
            assertThat(read).isEqualTo(expected);
        }
        assertThat(in.remaining()).isZero();
    }

    /** Every real number is written in full, so only that form of them can come out the same. */
    @ParameterizedTest
    @MethodSource("encoded")
    void writesWhatTheOfficialClientWrites(JsonObject vector) {
        Tto value = valueOf(vector.get("value"));
        if (!(value instanceof Tto.Real) || vector.getAsJsonObject("value").has("f64")) {
            assertThat(encode(value)).isEqualTo(bytesOf(vector));
        } else {
            assertThat(Tto.read(new ByteReader(encode(value)))).isEqualTo(value);
        }
    }

    @ParameterizedTest
    @MethodSource("rejected")
    void refusesWhatTheOfficialClientRefuses(JsonObject vector) {
        assertThatThrownBy(() -> Tto.read(new ByteReader(bytesOf(vector)))).isInstanceOf(MapException.class);
    }

    @Test
    void refusesLengthsAndDepthsThatWouldExhaustMemory() {
        assertThatThrownBy(() -> Tto.read(new ByteReader(HEX.parseHex("0e80ffffff7f"))))
                .hasMessageContaining("ends too early");
        assertThatThrownBy(() -> Tto.read(new ByteReader(HEX.parseHex("0e80ffffffff"))))
                .hasMessageContaining("negative");
        assertThatThrownBy(() -> Tto.read(new ByteReader(HEX.parseHex("08".repeat(100_000)))))
                .hasMessageContaining("nested");
        assertThatThrownBy(() -> Tto.readList(new ByteReader(HEX.parseHex("0c".repeat(200_000)))))
                .hasMessageContaining("more than");
    }

    @Property(seed = "1", tries = 300, edgeCases = EdgeCasesMode.NONE)
    void readsBackWhatItWrote(@ForAll("values") Tto value) {
        assertThat(Tto.read(new ByteReader(encode(value)))).isEqualTo(value);
    }

    @Property(seed = "2")
    void anyBytesAreReadOrRefused(@ForAll @Size(max = 60) List<@ByteRange(min = -1, max = 36) Byte> mostlyTags) {
        Throwable thrown = catchThrowable(() -> Tto.readList(new ByteReader(Bytes.toArray(mostlyTags))));
        assertThat(thrown)
                .satisfiesAnyOf(t -> assertThat(t).isNull(), t -> assertThat(t).isInstanceOf(MapException.class));
    }

    @Provide
    Arbitrary<Tto> values() {
        Arbitrary<String> text = Arbitraries.strings().withChars("aZ é€/").ofMaxLength(8);
        Arbitrary<Tto> leaf = Arbitraries.oneOf(List.of(
                Arbitraries.just(Tto.NIL),
                Arbitraries.longs().map(number -> Tto.of(number.longValue())),
                Arbitraries.doubles().map(number -> Tto.of(number.doubleValue())),
                text.map(Tto::of),
                Arbitraries.longs().map(Tto.Uid::new),
                Arbitraries.integers().map(x -> new Tto.Coord(x, ~x)),
                Arbitraries.bytes().array(byte[].class).ofMaxSize(200).map(Tto.Bytes::of)));
        return Arbitraries.recursive(
                () -> leaf,
                inner -> Arbitraries.oneOf(List.<Arbitrary<? extends Tto>>of(
                        inner.list().ofMaxSize(4).map(Tto.Items::new),
                        Arbitraries.maps(text, inner).ofMaxSize(3).map(Tto.Pairs::of))),
                0,
                3);
    }

    static List<JsonElement> encoded() throws IOException {
        return vectors("encoded");
    }

    static List<JsonElement> decodeOnly() throws IOException {
        return vectors("decodeOnly");
    }

    static List<JsonElement> rejected() throws IOException {
        return vectors("rejected");
    }

    /** Made by running the official client. */
    private static List<JsonElement> vectors(String kind) throws IOException {
        String json = Resources.toString(Resources.getResource("wire/tto.json"), UTF_8);
        return JsonParser.parseString(json)
                .getAsJsonObject()
                .getAsJsonArray(kind)
                .asList();
    }

    private static byte[] bytesOf(JsonObject vector) {
        return HEX.parseHex(vector.get("hex").getAsString());
    }

    private static byte[] encode(Tto value) {
        var out = new ByteWriter();
        value.writeTo(out);
        return out.toByteArray();
    }

    private static Tto valueOf(JsonElement json) {
        if (json instanceof JsonPrimitive primitive) {
            return primitive.isString() ? Tto.of(json.getAsString()) : Tto.of(json.getAsLong());
        }
        if (json instanceof JsonArray list) {
            return new Tto.Items(list.asList().stream().map(TtoTest::valueOf).toList());
        }
        if (json instanceof JsonObject tagged) {
            String type = Iterables.getOnlyElement(tagged.keySet());
            JsonElement value = tagged.get(type);
            return value instanceof JsonArray parts ? compound(type, parts) : scalar(type, value.getAsString());
        }
        return Tto.NIL;
    }

    private static Tto scalar(String type, String value) {
        return switch (type) {
            case "long" -> Tto.of(Long.parseLong(value));
            case "uid" -> new Tto.Uid(HexFormat.fromHexDigitsToLong(value));
            case "bytes" -> Tto.Bytes.of(HEX.parseHex(value));
            case "resid" -> new Tto.ResourceId(Integer.parseInt(value));
            default -> Tto.of(Double.parseDouble(value));
        };
    }

    private static Tto compound(String type, JsonArray parts) {
        IntUnaryOperator whole = i -> parts.get(i).getAsInt();
        IntFunction<Float> real = i -> parts.get(i).getAsFloat();
        return switch (type) {
            case "coord" -> new Tto.Coord(whole.applyAsInt(0), whole.applyAsInt(1));
            case "point" -> new Tto.Point(real.apply(0), real.apply(1));
            case "colour" ->
                new Tto.Colour(IntStream.range(0, 4).map(whole).reduce(0, (rgba, part) -> rgba << 8 | part));
            case "fcolour" -> new Tto.FloatColour(real.apply(0), real.apply(1), real.apply(2), real.apply(3));
            case "res" -> new Tto.Resource(parts.get(0).getAsString(), whole.applyAsInt(1));
            default ->
                new Tto.Pairs(parts.asList().stream()
                        .map(JsonElement::getAsJsonArray)
                        .flatMap(pair -> pair.asList().stream())
                        .map(TtoTest::valueOf)
                        .toList());
        };
    }
}
