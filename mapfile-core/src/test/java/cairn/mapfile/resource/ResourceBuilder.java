package cairn.mapfile.resource;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.internal.binary.ByteWriter;
import java.util.function.Consumer;

/** Writes a resource file, layer by layer. */
final class ResourceBuilder {
    private final ByteWriter out = new ByteWriter().bytes("Haven Resource 1".getBytes(US_ASCII));

    ResourceBuilder(int version) {
        out.u16(version);
    }

    ResourceBuilder layer(String type, Consumer<ByteWriter> content) {
        ByteWriter body = new ByteWriter();
        content.accept(body);
        out.str(type).i32(body.size()).bytes(body.toByteArray());
        return this;
    }

    byte[] bytes() {
        return out.toByteArray();
    }

    ResourceFile parse() {
        return ResourceFile.parse(bytes());
    }
}
