package cairn.tools.secret;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.Marker;
import cairn.mapfile.note.SecretPlace;
import cairn.mapfile.segment.SegmentCatalog;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.tools.cli.CommandGroup;
import cairn.tools.command.MapQuery;
import cairn.tools.command.MapTask;
import cairn.tools.command.Maps;
import cairn.tools.command.Report;
import cairn.tools.command.Table;
import cairn.tools.home.MapOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "secrets",
        description = {
            "List the places that never leave the map, or add or remove one.",
            "Export, merge, render, web, sync and upload all leave them out."
        },
        footerHeading = MapTask.EXAMPLE,
        footer = "  cairn map secrets add Home --radius 300")
public final class SecretsCommand extends MapQuery implements CommandGroup {
    private record SecretFields(
            long marker,
            String name,
            @Nullable Long segment,
            @Nullable Integer x,
            @Nullable Integer y,
            int radius) {}

    @Mixin
    private final MapOptions maps = new MapOptions();

    @Override
    public List<Class<?>> subcommands() {
        return List.of(AddSecretCommand.class, RemoveSecretCommand.class);
    }

    @Override
    protected Report perform() {
        try (MapFile map = Maps.openReadOnly(maps)) {
            return list(map.snapshot(), new Report());
        }
    }

    /** Adds the secrets to a report, and what they keep in. */
    static Report list(MapSnapshot map, Report report) {
        SegmentCatalog catalog = SegmentCatalog.of(map);
        List<SecretFields> fields = new ArrayList<>();
        Table table = new Table("Marker>", "Secret", "Segment", "X>", "Y>", "Radius>");
        for (SecretPlace secret : map.secrets()) {
            String name = map.marker(secret.marker()).map(Marker::name).orElse(secret.name());
            long id = secret.marker().value();
            // A repair can lose the grid that a secret's place is measured from.
            SegmentTile at = map.resolve(secret.place()).orElse(null);
            if (at == null) {
                fields.add(new SecretFields(id, name, null, null, null, secret.radius()));
                table.row("#" + id, name, "place lost", "", "", secret.radius());
            } else {
                fields.add(new SecretFields(id, name, at.segment().value(), at.x(), at.y(), secret.radius()));
                table.row("#" + id, name, catalog.label(at.segment()), at.x(), at.y(), secret.radius());
            }
        }
        report.field("secrets", fields);
        if (fields.isEmpty()) {
            return report.line("The map has no secrets.");
        }
        report.table(table).line("");
        try {
            SharedView view = Sharing.DEFAULT.applyTo(map);
            SharingOptions.summary(view).forEach(report::line);
            return SharingOptions.addFields(view, report);
        } catch (MapException e) {
            return report.line("Nothing can be shared: " + e.getMessage() + ".");
        }
    }
}
