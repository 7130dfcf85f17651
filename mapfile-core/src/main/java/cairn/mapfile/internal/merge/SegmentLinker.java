package cairn.mapfile.internal.merge;

import static java.util.stream.Collectors.toSet;

import cairn.mapfile.LeftOut.Reason;
import cairn.mapfile.SegmentLink;
import cairn.mapfile.coord.GridId;
import cairn.mapfile.internal.commit.SegmentChanges;
import cairn.mapfile.internal.commit.Transaction;
import cairn.mapfile.internal.merge.StagedSource.Patch;
import cairn.mapfile.internal.schema.Shift;
import cairn.mapfile.internal.schema.Tables;
import cairn.mapfile.internal.segment.Join;
import cairn.mapfile.internal.segment.OffsetVote;
import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Decides where a source's patch lies in the map, and joins the segments that it links as far as the policy allows. */
final class SegmentLinker {
    /**
     * Where a patch lies.
     *
     * @param main where its new ground goes
     * @param all that, and where it lies in the segments that stay apart from that one
     */
    record Frames(Shift main, Set<Shift> all) {}

    private final Transaction transaction;
    private final Tables tables;
    private final SegmentChanges segments;
    private final boolean update;
    private final Supplier<Set<SegmentLink>> knownLinks;

    /** Many files can link the same two segments, and finding whether those collide reads a whole segment. */
    private final Map<SegmentLink, Boolean> collisions = new HashMap<>();

    private final Set<SegmentLink> joinableByUpdate = new HashSet<>();

    /** Grids that this import added, then gave up when their segment was joined to one that has the coordinate. */
    private final Set<GridId> yielded = new HashSet<>();

    SegmentLinker(Transaction transaction, boolean update) {
        this.transaction = transaction;
        this.update = update;
        tables = transaction.tables();
        segments = transaction.segments();
        knownLinks = Suppliers.memoize(() ->
                tables.links().stream().map(SegmentLink::normalised).collect(Collectors.toCollection(HashSet::new)));
    }

    OffsetVote vote(Patch patch) {
        OffsetVote vote = new OffsetVote();
        for (Offer offer : patch.offers) {
            tables.entryOf(offer.gridId()).ifPresent(entry -> vote.add(offer.x(), offer.y(), entry.at()));
        }
        return vote;
    }

    /** An offset that rests on too few grids is dropped if the patch would collide there. With none, it lands apart. */
    Frames link(Patch patch, OffsetVote vote, SourceTally tally) {
        List<Shift> found = vote.winners().stream()
                .filter(shift -> vote.isTrusted(shift) || !collides(patch, shift))
                .toList();
        if (found.isEmpty()) {
            Shift apart = new Shift(segments.newSegment(), 0, 0);
            return new Frames(apart, Set.of(apart));
        }
        Shift best = found.get(0);
        List<Shift> joinable = new ArrayList<>();
        for (Shift other : found) {
            if (other.equals(best) || vote.isTrusted(other) || !collides(best, other)) {
                joinable.add(other);
            } else {
                tally.leftOut.add(Reason.WOULD_COLLIDE, describe(best, other));
            }
        }
        Shift main = joinable.stream()
                .filter(shift -> !segments.isNew(shift.into()))
                .findFirst()
                .orElse(best);
        for (Shift other : joinable) {
            main = forward(other).into().equals(main.into()) ? main : join(main, other, tally);
        }
        Frames frames = new Frames(main, joinable.stream().map(this::forward).collect(toSet()));
        noteLinks(frames);
        return frames;
    }

    private boolean collides(Patch patch, Shift frame) {
        return patch.offers.stream()
                .anyMatch(offer -> tables.entryAt(frame.apply(offer.x(), offer.y()))
                        .filter(entry -> entry.id().value() != offer.id())
                        .isPresent());
    }

    private boolean collides(Shift one, Shift other) {
        return collisions.computeIfAbsent(
                linkOf(one, other), link -> plan(one, other).collides());
    }

    /** Returns where the patch's new ground goes afterwards. */
    private Shift join(Shift main, Shift other, SourceTally tally) {
        boolean otherIsNew = segments.isNew(other.into());
        if (!otherIsNew && !update) {
            // Counted for the first source that makes the link, as an update would join them only once.
            tally.couldJoin += !collides(main, other) && joinableByUpdate.add(linkOf(main, other)) ? 1 : 0;
            return main;
        }
        if (!otherIsNew && collides(main, other)) {
            tally.leftOut.add(Reason.WOULD_COLLIDE, describe(main, other));
            return main;
        }
        Join join = plan(main, other);
        if (!join.staysInRange()) {
            tally.leftOut.add(Reason.OUT_OF_RANGE, join);
            return main;
        }
        if (otherIsNew) {
            yielded.addAll(join.applyYielding());
        } else if (join.collides()) { // The segments may have grown since they were last compared.
            tally.leftOut.add(Reason.WOULD_COLLIDE, join);
            return main;
        } else {
            join.applyDisplacing();
            tally.joined++;
        }
        return join.survivingFrame();
    }

    /** A segment that the map had survives one that this import made, and otherwise the larger survives. */
    private Join plan(Shift one, Shift other) {
        boolean survives = segments.isNew(one.into()) == segments.isNew(other.into())
                ? segments.size(one.into()) >= segments.size(other.into())
                : segments.isNew(other.into());
        return survives ? new Join(transaction, one, other) : new Join(transaction, other, one);
    }

    private void noteLinks(Frames frames) {
        for (Shift apart : Sets.difference(frames.all(), Set.of(frames.main()))) {
            SegmentLink link = linkOf(frames.main(), apart);
            if (knownLinks.get().add(link)) {
                transaction.link(link);
            }
        }
    }

    private static SegmentLink linkOf(Shift one, Shift other) {
        return new SegmentLink(one.apply(0, 0), other.apply(0, 0)).normalised();
    }

    private static String describe(Shift one, Shift other) {
        return "segments " + one.into() + " and " + other.into();
    }

    boolean hasYielded(GridId id) {
        return yielded.contains(id) && tables.entryOf(id).isEmpty();
    }

    /** The same frame after any joins since. */
    Shift forward(Shift frame) {
        return Shift.taking(0, 0, tables.forward(frame.apply(0, 0)));
    }
}
