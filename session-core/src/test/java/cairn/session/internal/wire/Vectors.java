package cairn.session.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.internal.binary.Tto;
import com.google.common.io.Resources;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** The files in {@code resources/wire}: what the official client sent, or made of what it was sent. */
public final class Vectors {
    private Vectors() {}

    public static JsonElement read(String file) {
        try {
            return JsonParser.parseString(Resources.toString(Resources.getResource("wire/" + file + ".json"), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<JsonObject> list(JsonElement array) {
        return array.getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    /** The cases of a file that is a list of them. */
    public static Stream<Named<JsonObject>> cases(String file) {
        return list(read(file)).stream().map(each -> Named.of(each.get("name").getAsString(), each));
    }

    public static JsonObject named(String file, String name) {
        return cases(file)
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow()
                .getPayload();
    }

    public static byte[] bytes(JsonObject vector, String key) {
        return hex(vector.get(key).getAsString());
    }

    public static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    /** A list of texts, whole numbers and bytes. */
    public static Tto.Items items(JsonElement array) {
        return new Tto.Items(
                array.getAsJsonArray().asList().stream().map(Vectors::value).toList());
    }

    private static Tto value(JsonElement json) {
        if (json instanceof JsonObject tagged) {
            return Tto.Bytes.of(bytes(tagged, "bytes"));
        }
        return json.getAsJsonPrimitive().isString() ? Tto.of(json.getAsString()) : Tto.of(json.getAsLong());
    }
}
