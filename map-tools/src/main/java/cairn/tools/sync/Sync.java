package cairn.tools.sync;

import cairn.mapfile.Changes;
import cairn.mapfile.Commit;
import cairn.mapfile.ImportOptions;
import cairn.mapfile.MapFile;
import cairn.mapfile.MapSnapshot;
import cairn.mapfile.Progress;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.marker.MarkerId;
import cairn.tools.home.Home;
import cairn.tools.sync.Ledger.Cursor;
import cairn.tools.sync.Ledger.Direction;
import cairn.tools.sync.Ledger.GridRow;
import cairn.tools.sync.Ledger.Position;
import cairn.tools.sync.Ledger.VillageMark;
import cairn.tools.sync.SyncReport.Tally;
import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings a member's map and the village's up to date with each other. The two journals say what to look at, the
 * {@link Ledger} says what of that is news, and imports through the secrets filter carry it. For one thread.
 *
 * <p>The cursor moves only after all that it covers is in both maps, and every step can be repeated. So a kill or a dropped
 * connection at any point loses nothing.
 */
public final class Sync {
    /** The village's name among the sources of a member's map. */
    public static final String VILLAGE = "the village";

    /** A round's own writes show in the journals. Reading on past them leaves the next sync nothing to fetch. */
    private static final int MAX_ROUNDS = 4;

    private static final long UNKNOWN_RULES = -1;

    private final MapFile local;
    private final MapFile remote;
    private final String member;
    private final Ledger ledger;
    private Party own;
    private Party village;
    private boolean isFirst = true;
    private boolean isHistoryChecked;

    /**
     * The village's map should be newly opened.
     *
     * @param member the member's name among its sources
     * @param options for the imports each way. Syncs with the same fold key share a line of each map's history, while
     *     nothing comes between them
     */
    public Sync(MapFile local, MapFile remote, String member, ImportOptions options) {
        this.local = local;
        this.remote = remote;
        this.member = member;
        ledger = new Ledger(local);
        own = Party.of(local, VILLAGE, options);
        village = Party.of(remote, member, options.withFoldKey(options.foldKey() + " " + member));
    }

    public SyncReport run(Progress progress) {
        requireOneWorld(local.refresh(), isFirst ? remote.snapshot() : remote.refresh());
        Cursor cursor = startingCursor();
        isFirst = false;
        SyncReport report = SyncReport.NOTHING;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            own = own.now();
            village = village.now();
            if (cursor.own().equals(ownPosition())
                    && cursor.village().equals(village.position())
                    && cursor.sharedFlags() == sharedFlags()) {
                break;
            }
            report = report.plus(runRound(cursor, progress));
            cursor = ledger.cursor().orElseThrow();
        }
        return report;
    }

    private static void requireOneWorld(MapSnapshot own, MapSnapshot village) {
        if (own.genus().isPresent()
                && village.genus().isPresent()
                && !own.genus().equals(village.genus())) {
            throw new MapException("this map is of the world " + own.genus().get()
                    + " and the village's is of the world " + village.genus().get() + "; use another map");
        }
        if ((isPractice(own) && isUnnamedWorld(village)) || (isPractice(village) && isUnnamedWorld(own))) {
            throw new MapException("only one of the two maps is of a practice world; use another map");
        }
    }

    private static boolean isPractice(MapSnapshot map) {
        return map.genus().filter(Home::isPractice).isPresent();
    }

    private static boolean isUnnamedWorld(MapSnapshot map) {
        return map.genus().isEmpty() && map.gridCount() > 0;
    }

    /** The ledger is void for another village, for another member, and for a village restored from a backup. */
    private Cursor startingCursor() {
        Optional<Cursor> saved = ledger.cursor();
        // Another process that syncs this map can have read further a moment ago.
        boolean isAhead = saved.filter(cursor ->
                        cursor.village().revision() > remote.snapshot().revision())
                .isPresent();
        MapSnapshot map = isAhead ? remote.refresh() : remote.snapshot();
        Optional<Cursor> valid = saved.filter(cursor -> cursor.member().equals(member)
                && (cursor.mark().id() == 0 || cursor.mark().id() == map.id())
                && cursor.village().revision() <= map.revision()
                && isInHistory(cursor, map));
        if (valid.isPresent()) {
            return valid.get();
        }
        ledger.clear();
        Cursor start = new Cursor(member, new VillageMark(map.id(), 0, 0), Position.START, Position.START, 0);
        ledger.save(start);
        return start;
    }

    /** The commit is looked up once a connection, and only when there is news, since that costs a round trip. */
    private boolean isInHistory(Cursor cursor, MapSnapshot map) {
        if (cursor.village().revision() == map.revision()) {
            return cursor.mark().size() == sizeOf(map);
        }
        boolean wasChecked = isHistoryChecked;
        isHistoryChecked = true;
        return wasChecked
                || map.commit(cursor.village().revision())
                        .filter(commit -> commit.time() != cursor.mark().commitTime())
                        .isEmpty();
    }

    private static long sizeOf(MapSnapshot map) {
        return map.gridCount() + map.markerCount();
    }

    /** Gaining the right to write counts as a change of rules, so that everything is then sent. */
    private Position ownPosition() {
        return new Position(own.snapshot().revision(), own.position().rules() + (maySend() ? 0 : 1));
    }

    private boolean maySend() {
        return remote.hazard().isEmpty();
    }

    private long sharedFlags() {
        return own.snapshot().sharedMarkers().stream()
                .mapToLong(id -> Hashing.murmur3_128().hashLong(id.value()).asLong())
                .sum();
    }

    /** Sends ground, receives ground, merges the markers, and moves the cursor. */
    private SyncReport runRound(Cursor cursor, Progress progress) {
        noteChangedRules(cursor, own);
        long ownSince = since(cursor.own(), ownPosition());
        GroundTransfer push = new GroundTransfer(Direction.SENT, own, village, ledger);
        Set<GridId> touched = candidates(own, ownSince, push);
        Tally sent = maySend() ? push.run(touched, Set.of(), progress) : Tally.NONE;

        village = village.now();
        long villageSince = push.freedAPlace() ? -1 : since(cursor.village(), village.position());
        GroundTransfer pull = new GroundTransfer(Direction.RECEIVED, village, own, ledger);
        Set<GridId> lost = lostAmong(touched, ownSince);
        Set<GridId> news = candidates(village, villageSince, pull);
        Tally received = pull.run(Sets.union(news, lost), lost, progress);

        noteChangedRules(cursor, own.now());
        Set<GridId> wanted = Set.copyOf(Sets.filter(news, village::lacksPartnersVersion));
        if (maySend() && !wanted.isEmpty()) {
            sent = sent.plus(
                    new GroundTransfer(Direction.SENT, own.now(), village, ledger).run(wanted, wanted, progress));
        }

        SyncReport markers = syncMarkers(cursor.sharedFlags() == sharedFlags() ? ownSince : -1, villageSince);
        push.damage().or(pull::damage).ifPresent(why -> {
            throw new MapException(why);
        });
        Position sentUpTo = pull.freedAPlace() ? Position.START : ownPosition();
        ledger.save(
                new Cursor(member, markOf(village.snapshot(), cursor), village.position(), sentUpTo, sharedFlags()));
        return new SyncReport(sent, received).plus(markers);
    }

    /**
     * After secrets or shared flags change, an interrupted sync has applied part of the change. So the next must compare
     * everything, even if they change back.
     */
    private void noteChangedRules(Cursor cursor, Party ownNow) {
        boolean differ = cursor.own().rules() != ownPosition().rules()
                || ownNow.position().rules() != own.position().rules()
                || cursor.sharedFlags() != sharedFlags();
        boolean villagesDiffer = cursor.village().rules() != village.position().rules();
        if (differ || villagesDiffer) {
            Position read =
                    villagesDiffer ? new Position(cursor.village().revision(), UNKNOWN_RULES) : cursor.village();
            ledger.save(new Cursor(member, cursor.mark(), read, Position.START, cursor.sharedFlags()));
        }
    }

    private static VillageMark markOf(MapSnapshot read, Cursor cursor) {
        return read.revision() == cursor.village().revision()
                ? cursor.mark()
                : new VillageMark(
                        read.id(),
                        sizeOf(read),
                        read.commit(read.revision()).map(Commit::time).orElse(0L));
    }

    private static long since(Position before, Position now) {
        return before.rules() == now.rules() ? before.revision() : -1;
    }

    private static Set<GridId> candidates(Party from, long since, GroundTransfer transfer) {
        return from.snapshot().gridsTouchedSince(since).orElseGet(() -> new LinkedHashSet<>(transfer.everything()));
    }

    /** The village's grids that the member has undone or forgotten, which come back. */
    private Set<GridId> lostAmong(Set<GridId> touched, long since) {
        return Stream.concat(touched.stream(), since < 0 ? ledger.grids(Direction.RECEIVED) : Stream.empty())
                .filter(id -> ledger.grid(Direction.RECEIVED, id)
                                .filter(GridRow::given)
                                .isPresent()
                        && (own.partnersSighting(id).isEmpty() || own.lacksPartnersVersion(id)))
                .collect(Collectors.toSet());
    }

    private SyncReport syncMarkers(long ownSince, long villageSince) {
        Optional<Set<MarkerId>> ownChanges = changedMarkers(own, ownSince);
        Optional<Set<MarkerId>> villageChanges = changedMarkers(village, villageSince);
        return new MarkerSync(own, village, ledger, maySend()).run(ownChanges, villageChanges);
    }

    private static Optional<Set<MarkerId>> changedMarkers(Party party, long since) {
        Changes changes = party.snapshot().changesSince(since);
        return changes.startAgain() ? Optional.empty() : Optional.of(changes.markers());
    }
}
