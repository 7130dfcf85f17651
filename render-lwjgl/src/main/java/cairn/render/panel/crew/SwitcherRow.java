package cairn.render.panel.crew;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.text.Counts;
import cairn.session.Alert;
import cairn.session.Member;
import cairn.session.MemberState;
import cairn.session.Offset;
import cairn.session.Order;
import cairn.session.Sessions;
import cairn.session.protocol.Meter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the switcher shows of one member, so that two compare equal unless the row must be drawn again.
 *
 * @param key its number key, from 0
 * @param meters percentages, without those that the server has not sent
 * @param warns whether the status is bad news
 */
record SwitcherRow(
        int key,
        String account,
        String name,
        String status,
        boolean warns,
        MemberState state,
        boolean linkDown,
        Map<Meter, Integer> meters,
        boolean onScreen,
        boolean selected,
        AlertBoard.Highlight highlight) {

    static SwitcherRow of(Member member, Sessions sessions, int key, AlertBoard alerts) {
        Map<Meter, Integer> meters = new EnumMap<>(Meter.class);
        for (Meter meter : Meter.values()) {
            member.meter(meter).ifPresent(level -> meters.put(meter, (int) Math.round(100 * level)));
        }
        String name = member.character().orElse(member.account());
        Order order = member.order();
        List<String> status = new ArrayList<>(warnings(member, order, alerts));
        boolean warns = !status.isEmpty();
        if (member.state() == MemberState.PLAYING) {
            if (!warns && !name.equalsIgnoreCase(member.account())) {
                status.add(member.account());
            }
            status.addAll(activities(member, order));
            status.add(whereabouts(member, sessions.anchor()));
        } else {
            status.add(
                    0,
                    member.state() == MemberState.DEAD
                            ? "logging out"
                            : member.state().toString());
        }
        return new SwitcherRow(
                key,
                member.account(),
                name,
                String.join(" · ", status),
                warns,
                member.state(),
                Members.isLinkDown(member),
                meters,
                !member.isDormant(),
                sessions.control().selection().contains(member),
                alerts.highlight(member));
    }

    private static List<String> warnings(Member member, Order order, AlertBoard alerts) {
        List<String> warnings = new ArrayList<>();
        alerts.of(member).stream()
                .filter(alert -> alert.kind() != Alert.Kind.LINK)
                .forEach(alert -> warnings.add(alert.text()));
        if (member.isLinkQuiet()) {
            warnings.add("no answer from the server");
        }
        if (order.state() == Order.State.STOPPED) {
            warnings.add(order.toString());
        }
        member.mapTrouble().ifPresent(why -> warnings.add("not recording: " + why));
        return warnings;
    }

    private static List<String> activities(Member member, Order order) {
        List<String> activities = new ArrayList<>();
        if (member.isDormant() && !member.windows().isEmpty()) {
            activities.add("waits for an answer");
        }
        if (order.state() == Order.State.WALKING || order.state() == Order.State.ARRIVED) {
            activities.add(order.toString());
        }
        return activities;
    }

    private static String whereabouts(Member member, Optional<Member> anchor) {
        if (!member.isDormant()) {
            return "on screen";
        }
        Optional<SegmentTile> here = anchor.flatMap(Member::location);
        Optional<SegmentTile> there = member.location();
        if (here.isEmpty()) {
            return "online";
        }
        if (there.isEmpty()) {
            return "not on the map yet";
        }
        if (member.offset() instanceof Offset.Refusal refusal) {
            return refusal == Offset.Refusal.OTHER_MAP ? "on another map" : "in another area";
        }
        long tiles = Math.round(there.get().distanceTo(here.get()));
        return tiles == 0 ? "right here" : Counts.grouped(tiles, "tile") + " away";
    }
}
