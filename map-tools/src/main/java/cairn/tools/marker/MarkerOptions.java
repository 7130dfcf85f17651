package cairn.tools.marker;

import static java.util.Objects.requireNonNullElse;

import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.palette.Color;
import cairn.mapfile.query.MarkerNames;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.tools.cli.Failure;
import cairn.tools.command.Maps;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Where a marker goes and how it looks, to mix into a command. */
final class MarkerOptions {
    record Tile(int x, int y) {}

    /** Up to nine digits, so that a tile plus an offset still fits an int. */
    static final class TileConverter implements ITypeConverter<Tile> {
        private static final Pattern PAIR = Pattern.compile("[\\s(]*([+-]?\\d{1,9})[\\s,]+([+-]?\\d{1,9})[\\s)]*");

        @Override
        public Tile convert(String typed) {
            Matcher pair = PAIR.matcher(typed);
            if (!pair.matches()) {
                throw new TypeConversionException("'" + typed + "' is not a tile such as 1250,-340");
            }
            return new Tile(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
        }
    }

    @Option(
            names = "--at",
            paramLabel = "X,Y",
            converter = TileConverter.class,
            description = "The tile, as 'cairn map markers' prints it; with --near, how far east and south.")
    private @Nullable Tile at;

    @Option(
            names = "--segment",
            paramLabel = "ID",
            description = "The segment of --at (default: the marker's own, or the map's default one).")
    private @Nullable String segment;

    @Option(names = "--near", paramLabel = "MARKER", description = "Place it by this marker.")
    private @Nullable String near;

    @Option(
            names = {"--color", "--colour"},
            paramLabel = "COLOR",
            converter = TypedColor.class,
            description = "A flag's colour: RRGGBB, or a name such as red.")
    private @Nullable Color color;

    @Option(names = "--show-in-world", negatable = true, description = "Whether a flag also stands in the 3D world.")
    private @Nullable Boolean showInWorld;

    /** What is wrong with the options as a set. */
    Optional<String> conflict() {
        return segment != null && (at == null || near != null)
                ? Optional.of("--segment goes with --at, and not with --near")
                : Optional.empty();
    }

    boolean givesPlace() {
        return at != null || near != null;
    }

    boolean givesLook() {
        return color != null || showInWorld != null;
    }

    Place place(MapSnapshot map, Supplier<SegmentId> usualSegment) {
        SegmentTile origin;
        if (near != null) {
            origin = MarkerNames.one(map, near).tile();
        } else {
            origin = segment == null
                    ? new SegmentTile(usualSegment.get(), 0, 0)
                    : SegmentCatalog.of(map).originOf(segment);
        }
        return map.placeOf(at == null ? origin : origin.plus(at.x(), at.y()))
                .orElseThrow(() -> Maps.noSuchSegment(origin.segment()));
    }

    MarkerStyle restyle(MarkerStyle style) {
        if (style instanceof MarkerStyle.Flag flag) {
            return new MarkerStyle.Flag(
                    requireNonNullElse(color, flag.color()), requireNonNullElse(showInWorld, flag.showInWorld()));
        }
        if (givesLook()) {
            throw new Failure("that marker is an icon, and only a flag has a colour or stands in the world");
        }
        return style;
    }
}
