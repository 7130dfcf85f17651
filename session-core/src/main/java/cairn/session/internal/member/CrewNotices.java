package cairn.session.internal.member;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentId;
import cairn.mapfile.internal.text.Counts;
import cairn.session.Base;
import cairn.session.MemberState;
import cairn.session.SessionEvent;
import com.google.common.collect.ImmutableSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Combines what happens to many members at once into one line, so that a dozen characters do not make a dozen notices. */
public final class CrewNotices {
    /** A batch is told once it has not grown for this long, and at the latest after {@link #LONGEST_DELAY}. */
    private static final long SETTLE = SECONDS.toNanos(1);

    private static final long LONGEST_DELAY = SECONDS.toNanos(10);
    private static final long CHECK_PLACES_EVERY = MILLISECONDS.toNanos(250);

    /** Every login and every door leaves a base unproved, for up to 20 s on a bad link. */
    private static final long UNPLACED_GRACE = SECONDS.toNanos(30);

    private record Area(MapFile map, SegmentId segment) {}

    /** Accounts with the same kind of news, and each one's reason. */
    private static final class Batch {
        final Map<String, String> reasons = new TreeMap<>(AccountNames.NATURAL_ORDER);
        long first;
        long last;

        void add(String account, String reason, long now) {
            first = reasons.isEmpty() ? now : first;
            last = now;
            reasons.put(account, reason);
        }
    }

    private final Consumer<SessionEvent> events;
    private final Batch lost = new Batch();
    private final Batch back = new Batch();
    private final Batch stopped = new Batch();
    private final Batch unplaced = new Batch();
    private final Map<String, Long> unplacedSince = new HashMap<>();
    private final Set<String> toldUnplaced = new HashSet<>();
    private int areasTold = 1;
    private int areas = 1;
    private long areasSince;
    private long nextPlaceCheck;

    public CrewNotices(Consumer<SessionEvent> events, long now) {
        this.events = events;
        this.nextPlaceCheck = now;
    }

    void linkLost(String account, String reason, long now) {
        lost.add(account, reason + "; trying again", now);
    }

    void reconnected(String account, long now) {
        back.add(account, "", now);
    }

    void orderStopped(String account, String reason, long now) {
        stopped.add(account, reason, now);
    }

    public void tick(List<AccountSession> members, Optional<AccountSession> anchor, long now) {
        if (isDue(lost, members, AccountSession::isLinkQuiet, now) || isDue(back, members, member -> false, now)) {
            tell(lost, " lost the connection: ", true);
        }
        if (isDue(back, members, member -> member.state() == MemberState.RECONNECTING, now)) {
            tell(back, " reconnected", false);
        }
        if (isDue(stopped, members, member -> false, now)) {
            tell(stopped, " stopped: ", true);
        }
        if (isDue(unplaced, members, member -> false, now)) {
            tell(unplaced, " cannot be placed on the map yet", false);
        }
        if (now - nextPlaceCheck >= 0) {
            nextPlaceCheck = now + CHECK_PLACES_EVERY;
            watchUnplaced(members, now);
            List<AccountSession> inWorld = members.stream()
                    .filter(member -> member.state() != MemberState.CHARACTER_LIST
                            && member.mapTrouble().isEmpty())
                    .toList();
            anchor.ifPresent(onScreen -> watchAreas(inWorld, onScreen, now));
        }
    }

    /** Whether there is nothing waiting to be told about an order. */
    public boolean isIdle() {
        return stopped.reasons.isEmpty();
    }

    private static boolean isDue(
            Batch batch, List<AccountSession> members, Predicate<AccountSession> mayJoin, long now) {
        return !batch.reasons.isEmpty()
                && (now - batch.first >= LONGEST_DELAY
                        || (now - batch.last >= SETTLE && members.stream().noneMatch(mayJoin)));
    }

    private void tell(Batch batch, String joiner, boolean error) {
        if (!batch.reasons.isEmpty()) {
            String text = String.join("; ", AccountNames.groupedByReason(batch.reasons, joiner));
            events.accept(new SessionEvent.CrewNotice(List.copyOf(batch.reasons.keySet()), text, error));
            batch.reasons.clear();
        }
    }

    private void watchUnplaced(List<AccountSession> members, long now) {
        Set<String> accounts = members.stream()
                .filter(member ->
                        member.state() == MemberState.PLAYING && member.base().isEmpty())
                .filter(member ->
                        member.mapTrouble().isEmpty() && !member.isLinkQuiet()) // Those have their own notices.
                .map(AccountSession::account)
                .collect(ImmutableSet.toImmutableSet());
        unplacedSince.keySet().retainAll(accounts);
        toldUnplaced.retainAll(accounts);
        for (String account : accounts) {
            if (now - unplacedSince.computeIfAbsent(account, unused -> now) >= UNPLACED_GRACE
                    && toldUnplaced.add(account)) {
                unplaced.add(account, "", now);
            }
        }
    }

    /** Gives a notice when the crew has come to rest in more areas than before, whoever is on screen. */
    private void watchAreas(List<AccountSession> members, AccountSession anchor, long now) {
        if (anchor.base().isEmpty()
                || members.stream().anyMatch(member -> member.base().isEmpty() || member.isWalking())) {
            areasSince = now;
            return;
        }
        int latest = (int) Stream.concat(Stream.of(anchor), members.stream())
                .map(CrewNotices::areaOf)
                .distinct()
                .count();
        if (latest != areas) {
            areas = latest;
            areasSince = now;
        } else if (now - areasSince >= SETTLE) {
            if (areas > areasTold) {
                tellWhoIsElsewhere(members, anchor);
            }
            areasTold = areas;
        }
    }

    private void tellWhoIsElsewhere(List<AccountSession> members, AccountSession anchor) {
        List<AccountSession> others = members.stream()
                .filter(member -> !areaOf(member).equals(areaOf(anchor)))
                .toList();
        List<String> accounts = others.stream().map(AccountSession::account).toList();
        boolean onOtherMaps = others.stream().noneMatch(member -> member.map().equals(anchor.map()));
        String text = Counts.named(accounts) + (accounts.size() == 1 ? " is " : " are ")
                + (onOtherMaps ? "on another map" : "in another area") + ", out of view from here";
        events.accept(new SessionEvent.CrewNotice(accounts, text, false));
    }

    private static Area areaOf(AccountSession member) {
        Base base = member.base().orElseThrow();
        return new Area(base.map(), base.origin().segment());
    }
}
