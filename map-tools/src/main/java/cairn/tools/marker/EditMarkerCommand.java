package cairn.tools.marker;

import static java.util.Objects.requireNonNullElse;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.Place;
import cairn.mapfile.edit.MapEditor;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.Marker;
import cairn.tools.command.EditOptions;
import cairn.tools.command.MapTask;
import cairn.tools.command.Report;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "edit",
        description = "Rename, move or recolour markers.",
        footerHeading = MapTask.EXAMPLE,
        footer = {
            "  cairn map markers edit \"clay pit\" --name \"Clay, quality 40\" --color red",
            "  cairn map markers edit Clay Sand --all --color orange"
        })
public final class EditMarkerCommand extends MapTask {
    @Mixin
    private final MarkerChoice choice = new MarkerChoice();

    @Option(
            names = {"--name", "--rename"},
            paramLabel = "NEW",
            description = "Its new name.")
    private @Nullable String newName;

    @Mixin
    private final MarkerOptions wanted = new MarkerOptions();

    @Mixin
    private final EditOptions edit = new EditOptions();

    @Override
    protected Report perform() {
        wanted.conflict().ifPresent(conflict -> {
            throw usage(conflict);
        });
        if (newName == null && !wanted.givesPlace() && !wanted.givesLook()) {
            throw usage("say what to change, with --name, --at, --near, --color or --show-in-world");
        }
        try (MapFile map = edit.open()) {
            MapSnapshot before = map.snapshot();
            List<LocatedMarker> found = choice.in(before);
            List<LocatedMarker> edited = new ArrayList<>();
            edit.apply(map, editor -> {
                edited.clear();
                found.forEach(located -> edited.add(change(located, before, editor)));
            });
            return edit.finish(MarkerChoice.report(edited, "It is now ", map.snapshot()));
        }
    }

    private LocatedMarker change(LocatedMarker found, MapSnapshot map, MapEditor editor) {
        Marker old = found.marker();
        Place place = wanted.givesPlace() ? wanted.place(map, found.tile()::segment) : old.place();
        Marker marker = editor.editMarker(
                old.id(), requireNonNullElse(newName, old.name()), wanted.restyle(old.style()), place);
        return new LocatedMarker(marker, map.resolve(place).orElseThrow());
    }
}
