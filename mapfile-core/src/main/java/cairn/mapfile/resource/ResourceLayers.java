package cairn.mapfile.resource;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.Tto;
import cairn.mapfile.internal.codec.ResourceRefs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decodes a resource's layers as it is constructed, and does not change afterwards. */
final class ResourceLayers {
    private static final int MAX_LAYERS = 1 << 16;
    private static final int MAX_TAGS = 1 << 10;
    private static final int KEYED_IMAGE = 129;
    private static final int IMAGE_HAS_ENTRIES = 4;
    private static final String RIDGE_TILER = "trn-r";
    private static final int DEFAULT_RIDGE_THRESHOLD = 20;

    private final Set<String> tags = new HashSet<>();
    private final List<Sound> sounds = new ArrayList<>();
    private final Map<Integer, Integer> materialColors = new HashMap<>();
    private byte @Nullable [] image;
    private @Nullable String tooltip;
    private OptionalInt ridgeThreshold = OptionalInt.empty();
    private OptionalInt overlayMaterial = OptionalInt.empty();
    private Optional<Footprint> obstacle = Optional.empty();
    private Optional<Footprint> box = Optional.empty();
    private int sizeInBytes;

    ResourceLayers(ByteReader in) {
        for (int count = 0; in.hasRemaining(); count++) {
            if (count == MAX_LAYERS) {
                throw new MapException("a resource has more than " + MAX_LAYERS + " layers");
            }
            Consumer<ByteReader> decoder = decoderOf(in.str());
            ByteReader body = in.slice(in.i32());
            if (decoder != null) {
                sizeInBytes += body.remaining();
                try {
                    decoder.accept(body);
                } catch (MapException damaged) {
                    // Layers have lengths, so the others are still good.
                }
            }
        }
    }

    private @Nullable Consumer<ByteReader> decoderOf(String type) {
        return switch (type) {
            case "image" -> image == null ? this::readImage : null;
            case "tooltip" -> tooltip == null ? in -> tooltip = new String(in.rest(), UTF_8) : null;
            case "tileset2" -> this::readTileset;
            case "overlay" -> this::readOverlay;
            case "mat2" -> this::readMaterial;
            case "audio2" -> this::readSound;
            case "obst" -> obstacle.isEmpty() ? in -> obstacle = FootprintLayers.readObstacle(in) : null;
            case "neg" -> box.isEmpty() ? in -> box = Optional.of(FootprintLayers.readBox(in)) : null;
            default -> null;
        };
    }

    private void readImage(ByteReader in) {
        int form = in.u8();
        if (form == KEYED_IMAGE) {
            in.skip(Short.BYTES); // id
            readProperty(in, "");
        } else if (form < 128) {
            in.skip(3); // the rest of the drawing order
            int flags = in.u8();
            in.skip(3 * Short.BYTES); // id and offset
            while ((flags & IMAGE_HAS_ENTRIES) != 0 && !in.str().isEmpty()) {
                Tto.Bytes.readSized(in);
            }
        } else {
            return;
        }
        image = in.rest();
    }

    private void readTileset(ByteReader in) {
        while (in.hasRemaining()) {
            switch (in.u8()) {
                case 0 -> readTiler(in.str(), Tto.readList(in));
                case 1 -> skipFlavourObjects(in);
                case 2 -> {
                    for (int left = in.u8(); left > 0; left--) {
                        addTag(in.str());
                    }
                }
                default -> in.skip(in.remaining()); // Parts have no length, so an unknown one hides the rest.
            }
        }
    }

    private void readTiler(String tiler, List<Tto> settings) {
        if (tiler.equals(RIDGE_TILER)) {
            ridgeThreshold = OptionalInt.of(
                    setting(settings, "rthres").mapToInt(Tto::asInt).findFirst().orElse(DEFAULT_RIDGE_THRESHOLD));
        }
    }

    private static void skipFlavourObjects(ByteReader in) {
        int count = in.u16();
        in.skip(Short.BYTES); // rarity
        for (int i = 0; i < count; i++) {
            ResourceRefs.read(in);
            in.skip(1); // weight
        }
    }

    private void readOverlay(ByteReader in) {
        if (in.u8() == 1) {
            List<Tto> settings = Tto.readList(in);
            setting(settings, "tags").map(Tto::asText).forEach(this::addTag);
            overlayMaterial = OptionalInt.of(
                    setting(settings, "mat").mapToInt(Tto::asInt).findFirst().orElse(0));
        }
    }

    private void readMaterial(ByteReader in) {
        int id = in.u16();
        while (in.hasRemaining()) {
            String part = in.str();
            Tto first = new Tto.Items(Tto.readList(in)).get(0);
            if (part.equals("vcol") && first instanceof Tto.Colour colour) {
                materialColors.putIfAbsent(id, 0xff000000 | colour.rgba() >>> 8);
            }
        }
    }

    private void readSound(ByteReader in) {
        int version = in.u8();
        if (version < 1 || version > 3) {
            return;
        }
        in.str(); // id
        Tto volume = version == 3 ? readProperty(in, "vol") : version == 2 ? Tto.of(in.u16() / 1000.0) : Tto.NIL;
        sounds.add(new Sound(in.rest(), volume.isNil() ? 1 : volume.asDouble()));
    }

    private void addTag(String tag) {
        if (tags.size() < MAX_TAGS) {
            tags.add(tag);
        }
    }

    /** Reads a whole run of properties, and returns the one wanted, or nil. */
    private static Tto readProperty(ByteReader in, String wanted) {
        Tto found = Tto.NIL;
        for (String key = in.str(); !key.isEmpty(); key = in.str()) {
            Tto value = Tto.read(in);
            found = key.equals(wanted) ? value : found;
        }
        return found;
    }

    /** The values that follow {@code name} in the nested lists that open with it. */
    private static Stream<Tto> setting(List<Tto> settings, String name) {
        return settings.stream()
                .flatMap(setting ->
                        setting instanceof Tto.Items items && items.get(0).equals(Tto.of(name))
                                ? items.values().stream().skip(1)
                                : Stream.empty());
    }

    Optional<byte[]> image() {
        return Optional.ofNullable(image);
    }

    Optional<String> tooltip() {
        return Optional.ofNullable(tooltip);
    }

    Optional<Footprint> footprint() {
        return obstacle.or(() -> box);
    }

    Set<String> tags() {
        return Collections.unmodifiableSet(tags);
    }

    OptionalInt ridgeThreshold() {
        return ridgeThreshold;
    }

    OptionalInt overlayColor() {
        Integer color = overlayMaterial.isPresent() ? materialColors.get(overlayMaterial.getAsInt()) : null;
        return color == null ? OptionalInt.empty() : OptionalInt.of(color);
    }

    List<Sound> sounds() {
        return Collections.unmodifiableList(sounds);
    }

    int sizeInBytes() {
        return sizeInBytes;
    }
}
