package cairn.tools.web;

import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.Segment;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.palette.Palette;
import cairn.mapfile.picture.PictureStyle;
import cairn.mapfile.share.SharedView;
import cairn.mapfile.share.Sharing;
import cairn.tools.web.SiteFolder.Data;
import cairn.tools.web.SitePrivacy.Part;
import cairn.tools.web.TilePlan.Depth;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/** A map as a static site, which works from a folder or any web host and asks nothing of any other. For one thread. */
public final class WebSite {
    /** The file that a visitor opens. */
    public static final String PAGE = PageFiles.PAGE;

    /** Sites of earlier releases have this list of their tiles, which gives away where the hidden ones were. */
    private static final String OLD_TILE_LIST = "tiles.txt";

    /** A site this small has all its files checked on every run, which takes no noticeable time. */
    private static final int ALWAYS_VERIFIED_GRIDS = 2000;

    /**
     * What a site holds, and what became of its pictures in one run.
     *
     * @param revision of the map that it shows
     * @param view what was shared, and can say what was not
     * @param remembered whether it leaves out more than this run asked for, because an earlier one did
     */
    public record Result(
            long revision,
            SharedView view,
            boolean remembered,
            int segments,
            long grids,
            int markers,
            int tilesWritten,
            int tilesKept,
            int tilesRemoved) {}

    /** Picks the segments to show from those that may be shared. The page opens on the first. */
    public interface Selection {
        Selection ALL = (map, view) -> view.segments();

        /** Throws if what was asked for is missing or private. */
        @CanIgnoreReturnValue
        List<Segment> apply(MapSnapshot map, SharedView view);
    }

    private final SiteFolder folder;
    private final String title;
    private final Palette palette;
    private final PictureStyle style;
    private final Selection selection;
    private boolean hasPainted;

    /** The style's overlays become layers that a visitor can switch on and off. */
    public WebSite(Path folder, String title, Palette palette, PictureStyle style, Selection selection) {
        this.folder = new SiteFolder(folder);
        this.title = title;
        this.palette = palette;
        this.style = style;
        this.selection = selection;
    }

    /**
     * Writes the site, or brings it up to date: only files that differ are written, and those that no longer belong are
     * deleted. Other people's files are never touched. Blocks, also while another run has the folder. If it is
     * interrupted, the next run puts it right.
     *
     * @throws MapException before changing anything, if a file of someone else's is in the way, if the site hides
     *     something that this map cannot place, or if it was limited to some segments and this run would show all
     */
    public Result update(MapFile file, SitePrivacy privacy, Executor executor, Progress progress) {
        PageFiles.names().forEach(folder::requireOwn);
        List.of(SiteRoot.PATH, PrivacyRecord.PATH).forEach(folder::requireOwn);
        if (Files.notExists(folder.resolve(FolderLock.FILE))) {
            // Fail on a misspelt name now, before the lock leaves a folder and a file behind.
            selection.apply(file.snapshot(), privacy.sharing().applyTo(file.snapshot()));
        }
        try (FolderLock lock = FolderLock.acquire(folder, progress)) {
            // Only now, or a secret that was added during the wait would be missed.
            MapSnapshot map = file.refresh();
            Optional<SiteRoot> before =
                    folder.readData(SiteRoot.PATH, SiteRoot.class).map(Data::value);
            PrivacyRecord record =
                    PrivacyRecord.read(folder, before.filter(SiteRoot::hides).isPresent(), map);
            record.update(privacy, map);
            if (record.omits(Part.OTHER_SEGMENTS) && selection.equals(Selection.ALL)) {
                throw new MapException("the site in " + folder.resolve("")
                        + " shows only some segments; give --segment again, or --with-segments to show all");
            }
            Sharing sharing = record.restrict(privacy.sharing());
            SharedView view = sharing.applyTo(map);
            List<Segment> segments = selection.apply(map, view);
            long grids = segments.stream().mapToLong(Segment::gridCount).sum();

            boolean isLarge = grids > ALWAYS_VERIFIED_GRIDS;
            BooleanSupplier isSettled = () -> lock.finishedAs(record.checksum(), isLarge ? folder.lastRearranged() : 0);
            boolean trusted = isLarge && isSettled.getAsBoolean();
            TilePainter painter =
                    new TilePainter(view, palette, record.omits(Part.OVERLAYS) ? style.withOverlays(Set.of()) : style);
            SiteUpdate update = plan(view, segments, painter, before.filter(root -> trusted));
            update.requireOwnFiles();

            if (update.paintsTiles()) {
                lock.markUnfinished();
            }
            record.writeTo(folder);
            SiteUpdate.Totals totals = update.write(title, !record.isEmpty(), executor, progress);
            folder.delete(record.isEmpty() ? List.of(OLD_TILE_LIST, PrivacyRecord.PATH) : List.of(OLD_TILE_LIST));
            if (!isSettled.getAsBoolean()) {
                lock.markFinished(record.checksum());
            }
            hasPainted = true;
            return new Result(
                    map.revision(),
                    // Painting fills a view's caches, which a result that is kept should not hold on to.
                    update.paintsTiles() ? sharing.applyTo(map) : view,
                    record.exceeds(privacy, map),
                    segments.size(),
                    grids,
                    totals.markers(),
                    totals.written(),
                    totals.kept(),
                    totals.removed());
        }
    }

    private SiteUpdate plan(SharedView view, List<Segment> segments, TilePainter painter, Optional<SiteRoot> trusted) {
        // The game's artwork can change between runs with no sign in the map.
        if (!palette.isBuiltIn() && !hasPainted) {
            return new SiteUpdate(folder, view, segments, painter, Depth.REPAINT);
        }
        return trusted.flatMap(before -> Optional.of(new SiteUpdate(folder, view, segments, painter, Depth.CHANGES))
                        .filter(update -> update.suffices(before)))
                .orElseGet(() -> new SiteUpdate(folder, view, segments, painter, Depth.VERIFY));
    }
}
