package cairn.tools.sync;

import static cairn.tools.sync.MarkerSide.digest;
import static java.util.Objects.requireNonNull;

import cairn.mapfile.marker.Marker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.tools.sync.Ledger.Direction;
import cairn.tools.sync.Ledger.MarkerPair;
import cairn.tools.sync.SyncReport.Tally;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A three-way merge of the shared markers. The ledger pairs each with its twin in the village, and knows how both looked
 * when they last agreed, so it can tell which side has changed. If both have, the village wins; an edit beats a removal.
 *
 * <p>A marker that a player removed goes on both sides. One that is only missing, after a forget or an undo, goes only
 * from a map that had it from the other.
 */
final class MarkerSync {
    /** In place of the digest of a marker that the map does not have. */
    private static final long MISSING = 0;

    /** Of one that is private or secret. */
    private static final long HIDDEN = 1;

    /** Of one that is being paired or withdrawn, and so counts as changed. */
    private static final long PENDING = 2;

    private static final Comparator<MarkerId> OLDEST_FIRST = Comparator.comparingLong(MarkerId::value);

    private final MarkerSide own;
    private final MarkerSide village;
    private final Ledger ledger;
    private final boolean maySend;
    private final Map<MarkerId, MarkerPair> pairs = new HashMap<>();
    private final Map<MarkerId, MarkerId> byVillageId = new HashMap<>();
    private final Set<MarkerId> ownCandidates = new HashSet<>();
    private final Set<MarkerId> villageCandidates = new HashSet<>();

    /** Those that the member edited while the village removed them. */
    private final Set<MarkerId> revived = new HashSet<>();

    MarkerSync(Party own, Party village, Ledger ledger, boolean maySend) {
        this.own = new MarkerSide(own, false);
        this.village = new MarkerSide(village, true);
        this.ledger = ledger;
        this.maySend = maySend;
    }

    /** Looks at the markers that changed on each side, or at all of a side's if that is not known. */
    SyncReport run(Optional<Set<MarkerId>> ownChanges, Optional<Set<MarkerId>> villageChanges) {
        ownCandidates.addAll(ledger.waiting(Direction.SENT));
        villageCandidates.addAll(ledger.waiting(Direction.RECEIVED));
        if (ownCandidates.isEmpty()
                && villageCandidates.isEmpty()
                && Stream.of(ownChanges, villageChanges).allMatch(Optional.of(Set.of())::equals)) {
            return SyncReport.NOTHING;
        }
        pairs.putAll(ledger.markers());
        pairs.forEach((id, pair) -> byVillageId.put(pair.inVillage(), id));
        ownCandidates.addAll(ownChanges.orElseGet(() -> everything(own, pairs.keySet())));
        villageCandidates.addAll(villageChanges.orElseGet(() -> everything(village, byVillageId.keySet())));
        reconcile(Stream.concat(
                        ownCandidates.stream()
                                .filter(id -> pairs.containsKey(id) && pair(id).ownDigest() != shownDigest(own, id)),
                        villageCandidates.stream().flatMap(id -> Stream.ofNullable(byVillageId.get(id))))
                .distinct()
                .toList());
        List<MarkerId> paired = new ArrayList<>(maySend ? sendNew() : List.of());
        paired.addAll(receiveNew());
        reconcile(paired.stream().filter(pairs::containsKey).distinct().toList());
        ledger.saveMarkers(pairs);
        ledger.saveWaiting(Direction.SENT, own.waiting());
        ledger.saveWaiting(Direction.RECEIVED, village.waiting());
        return new SyncReport(new Tally(0, village.changed(), 0, 0), new Tally(0, own.changed(), 0, 0));
    }

    private static Set<MarkerId> everything(MarkerSide side, Set<MarkerId> paired) {
        Set<MarkerId> ids = new HashSet<>(paired);
        side.map().markers().forEach(located -> ids.add(located.marker().id()));
        return ids;
    }

    private MarkerPair pair(MarkerId id) {
        return requireNonNull(pairs.get(id));
    }

    private static Optional<Marker> shown(MarkerSide side, MarkerId id) {
        return side.map().marker(id).filter(side::letsOut);
    }

    private static long shownDigest(MarkerSide side, MarkerId id) {
        return side.map()
                .marker(id)
                .map(marker -> side.letsOut(marker) ? digest(marker) : HIDDEN)
                .orElse(MISSING);
    }

    private void reconcile(List<MarkerId> due) {
        noteAsPending(due);
        readAhead(due.stream().map(id -> pair(id).inVillage()).toList(), due);
        List<MarkerId> orphans = new ArrayList<>();
        for (MarkerId id : due) {
            Optional<Marker> mine = own.map().marker(id);
            Optional<Marker> theirs = shown(village, pair(id).inVillage());
            if (mine.isEmpty()) {
                goneHere(id, theirs);
            } else if (!own.letsOut(mine.get())) {
                keepPrivate(id);
            } else if (theirs.isEmpty()) {
                goneThere(mine.get(), orphans);
            } else {
                merge(mine.get(), theirs.get());
            }
        }
        village.commit();
        own.commit();
        removeOrphans(orphans);
        due.stream().filter(pairs::containsKey).forEach(this::noteAgreement);
    }

    /**
     * Marks pairs before they are withdrawn. If the sync then breaks off, the marker counts as edited, and is sent again
     * once it may go out.
     */
    private void noteAsPending(List<MarkerId> due) {
        for (MarkerId id : due) {
            MarkerPair pair = pair(id);
            if (pair.own() && shown(own, id).isEmpty()) {
                pairs.put(id, new MarkerPair(pair.inVillage(), PENDING, pair.villageDigest(), true));
            }
        }
        ledger.saveMarkers(pairs);
    }

    private void readAhead(Collection<MarkerId> inVillage, Collection<MarkerId> inOwn) {
        village.map().readAhead().markers(inVillage);
        village.map()
                .readAhead()
                .equalsOf(Stream.concat(
                                inVillage.stream().flatMap(id -> village.map().marker(id).stream()),
                                inOwn.stream().flatMap(id -> shown(own, id).flatMap(own::outgoing).stream()))
                        .toList());
    }

    private void goneHere(MarkerId id, Optional<Marker> theirs) {
        MarkerPair pair = pair(id);
        Optional<Marker> unchanged =
                theirs.filter(marker -> digest(marker) == pair.villageDigest()).flatMap(village::outgoing);
        if (unchanged.filter(own::wasRemoved).isPresent()) {
            if (!maySend) {
                return; // The pair stays, so that the marker does not come back.
            }
            village.remove(pair.inVillage());
        } else if (maySend
                && pair.own()
                && unchanged.filter(marker -> own.equalOf(marker).isEmpty()).isPresent()) {
            village.withdraw(pair.inVillage());
        }
        unpair(id);
    }

    /** The village's changes no longer reach it. One that the member brought is also taken back. */
    private void keepPrivate(MarkerId id) {
        if (maySend && pair(id).own()) {
            village.withdraw(pair(id).inVillage());
            unpair(id);
        }
    }

    private void goneThere(Marker mine, List<MarkerId> orphans) {
        MarkerPair pair = pair(mine.id());
        Optional<Marker> sent = own.outgoing(mine);
        if (maySend && digest(mine) != pair.ownDigest()) {
            revived.add(mine.id());
            unpair(mine.id());
        } else if (sent.flatMap(village::equalOf).filter(village::letsOut).isPresent()) {
            unpair(mine.id());
        } else if (sent.filter(village::wasRemoved).isPresent()) {
            own.remove(mine.id());
            unpair(mine.id());
        } else if (!pair.own()) {
            own.withdraw(mine.id());
            orphans.add(mine.id());
        }
        // Otherwise the pair stays, so that the member's own marker is neither lost nor sent again.
    }

    /** Removes the village's markers that a withdrawal kept as edited, since those edits came from the village too. */
    private void removeOrphans(List<MarkerId> orphans) {
        for (MarkerId id : orphans) {
            Optional<Marker> left = own.map().marker(id);
            if (left.isEmpty()) {
                unpair(id);
            } else if (left.get().origin() != Marker.Origin.SERVER
                    && own.map().provenance().sourcesOf(id).isEmpty()) {
                own.remove(id);
                unpair(id);
            }
        }
        own.commit();
    }

    private void merge(Marker mine, Marker theirs) {
        MarkerPair pair = pair(mine.id());
        if (digest(theirs) != pair.villageDigest()) {
            village.deliverable(theirs, own)
                    .filter(incoming -> !own.copy(incoming, mine))
                    .ifPresent(gone -> unpair(mine.id()));
        } else if (maySend && digest(mine) != pair.ownDigest()) {
            own.deliverable(mine, village)
                    .filter(incoming -> !village.copy(incoming, theirs))
                    .ifPresent(gone -> unpair(mine.id()));
        }
    }

    /** While the member's marker is not shown, the village's changes to it are left to be found later. */
    private void noteAgreement(MarkerId id) {
        MarkerPair pair = pair(id);
        if (own.waiting().contains(id) || village.waiting().contains(pair.inVillage())) {
            return;
        }
        long mine = shownDigest(own, id);
        long theirs = mine == MISSING || mine == HIDDEN ? pair.villageDigest() : shownDigest(village, pair.inVillage());
        pairs.put(id, new MarkerPair(pair.inVillage(), mine, theirs, pair.own()));
    }

    private void unpair(MarkerId id) {
        MarkerId inVillage = requireNonNull(pairs.remove(id)).inVillage();
        byVillageId.remove(inVillage);
        ownCandidates.add(id);
        villageCandidates.add(inVillage);
    }

    /** Returns the markers that are now paired. */
    private List<MarkerId> sendNew() {
        List<Marker> fresh = unpaired(own, ownCandidates, pairs.keySet());
        readAhead(List.of(), fresh.stream().map(Marker::id).toList());
        List<Marker> sent = new ArrayList<>();
        for (Marker marker : deliverable(own, fresh, village)) {
            boolean isRevived = revived.contains(marker.id());
            if (!isRevived && marker.style() instanceof MarkerStyle.Icon && village.wasRemoved(marker)) {
                own.remove(marker.id());
            } else if (isRevived || !own.hasOnlyFromPartner(marker)) {
                sent.add(marker);
            }
        }
        own.commit();
        village.add(sent, own);
        return sent.stream()
                .flatMap(marker -> village.equalOf(marker).map(twin -> link(marker.id(), twin.id(), true)).stream())
                .toList();
    }

    private List<MarkerId> receiveNew() {
        readAhead(
                villageCandidates.stream()
                        .filter(id -> !byVillageId.containsKey(id))
                        .toList(),
                List.of());
        List<Marker> fresh = new ArrayList<>();
        for (Marker marker : deliverable(village, unpaired(village, villageCandidates, byVillageId.keySet()), own)) {
            if (maySend && village.hasOnlyFromPartner(marker) && own.wasRemoved(marker)) {
                village.remove(marker.id()); // It was sent, but the sync broke off before it was paired.
            } else {
                fresh.add(marker);
            }
        }
        village.commit();
        List<Marker> lacking = fresh.stream()
                .filter(marker -> own.equalOf(marker)
                        .filter(twin -> !own.hasOnlyFromPartner(twin))
                        .isEmpty())
                .toList();
        own.add(lacking, village);
        own.share(lacking.stream()
                .flatMap(marker -> own.equalOf(marker).stream())
                .filter(twin -> !own.map().isShared(twin))
                .map(Marker::id)
                .toList());
        Set<Marker> given = Set.copyOf(lacking);
        return fresh.stream()
                .flatMap(marker -> own
                        .equalOf(marker)
                        .map(twin -> link(twin.id(), marker.id(), !given.contains(marker) && own.letsOut(twin)))
                        .stream())
                .toList();
    }

    private static List<Marker> unpaired(MarkerSide side, Set<MarkerId> candidates, Set<MarkerId> paired) {
        return candidates.stream()
                .filter(id -> !paired.contains(id))
                .sorted(OLDEST_FIRST)
                .flatMap(id -> shown(side, id).stream())
                .toList();
    }

    private static List<Marker> deliverable(MarkerSide from, List<Marker> markers, MarkerSide to) {
        return markers.stream()
                .flatMap(marker -> from.deliverable(marker, to).stream())
                .toList();
    }

    /** Equal markers can differ in colour or name. The village's counts as changed, unless only the member has renamed it. */
    private MarkerId link(MarkerId mine, MarkerId theirs, boolean isOwn) {
        Optional.ofNullable(byVillageId.get(theirs)).ifPresent(this::unpair);
        if (pairs.containsKey(mine)) {
            unpair(mine);
        }
        boolean mineWins = own.map().wasRenamed(mine) && !village.map().wasRenamed(theirs);
        pairs.put(mine, new MarkerPair(theirs, PENDING, mineWins ? shownDigest(village, theirs) : PENDING, isOwn));
        byVillageId.put(theirs, mine);
        return mine;
    }
}
