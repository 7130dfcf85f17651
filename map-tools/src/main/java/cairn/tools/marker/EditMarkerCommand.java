package cairn.tools.marker;

import static java.util.Objects.requireNonNullElse;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.Place;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.query.MarkerNames;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.home.MapOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "edit",
        description = "Rename, move or recolour a marker.",
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map markers edit \"clay pit\" --name \"Clay, quality 40\" --color red")
public final class EditMarkerCommand extends MapTask {
    @Parameters(paramLabel = "NAME", description = "The marker's name, or its id as \"#12\".")
    private String name;

    @Option(
            names = {"--name", "--rename"},
            paramLabel = "NEW",
            description = "Its new name.")
    private @Nullable String newName;

    @Mixin
    private final MarkerOptions wanted = new MarkerOptions();

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    protected Report perform() {
        wanted.conflict().ifPresent(conflict -> {
            throw usage(conflict);
        });
        if (newName == null && !wanted.givesPlace() && !wanted.givesLook()) {
            throw usage("say what to change, with --name, --at, --near, --color or --show-in-world");
        }
        try (MapFile map = Maps.open(maps)) {
            LocatedMarker found = MarkerNames.one(map.snapshot(), name);
            Marker old = found.marker();
            Place place = wanted.givesPlace() ? wanted.place(map.snapshot(), found.tile()::segment) : old.place();
            Marker marker = map.editMarker(
                    old.id(), requireNonNullElse(newName, old.name()), wanted.restyle(old.style()), place);
            MarkerFields edited = MarkerFields.of(marker, map.snapshot());
            return new Report().field("marker", edited).line("It is now " + edited.describe() + ".");
        }
    }
}
