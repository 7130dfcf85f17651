package cairn.session.internal.member;

import cairn.session.protocol.Event;
import cairn.session.protocol.FlowerMenu;
import cairn.session.protocol.Meter;
import cairn.session.protocol.ServerWindow;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/** What the server last said of a character, and what it is asking the player. */
public final class CharacterStatus {
    private final Map<Meter, Double> meters = new EnumMap<>(Meter.class);
    private Event.SpeedChanged speed = new Event.SpeedChanged(Optional.empty(), Optional.empty());
    private boolean swimming;
    private int unansweredSwimToggles;
    private Set<Long> opponents = Set.of();
    private Set<Long> party = Set.of();
    private Optional<FlowerMenu> menu = Optional.empty();
    private List<ServerWindow> windows = List.of();

    /** Ignores events that are about something else. */
    void receive(Event event) {
        if (event instanceof Event.MeterChanged changed) {
            meters.put(changed.meter(), changed.level());
        } else if (event instanceof Event.SpeedChanged changed) {
            speed = changed;
        } else if (event instanceof Event.SwimmingChanged changed) {
            swimming = changed.on();
            unansweredSwimToggles = Math.max(0, unansweredSwimToggles - 1);
        } else if (event instanceof Event.FightChanged changed) {
            opponents = changed.opponents();
        } else if (event instanceof Event.PartyChanged changed) {
            party = changed.members();
        } else if (event instanceof Event.MenuChanged changed) {
            menu = changed.menu();
        } else if (event instanceof Event.WindowsChanged changed) {
            windows = changed.windows();
        }
    }

    public OptionalDouble meter(Meter meter) {
        Double level = meters.get(meter);
        return level == null ? OptionalDouble.empty() : OptionalDouble.of(level);
    }

    public Event.SpeedChanged speed() {
        return speed;
    }

    public boolean isSwimming() {
        return swimming;
    }

    /** What {@link #isSwimming} will be once the server has answered every toggle sent so far. */
    public boolean willSwim() {
        return swimming ^ (unansweredSwimToggles % 2 == 1);
    }

    public void swimToggleSent() {
        unansweredSwimToggles++;
    }

    public Optional<FlowerMenu> menu() {
        return menu;
    }

    public List<ServerWindow> windows() {
        return windows;
    }

    /** Takes the menu away at once, so that it cannot be answered twice before the socket thread has reported it gone. */
    public void closeMenu() {
        menu = Optional.empty();
    }

    Stream<ServerWindow> newAmong(List<ServerWindow> latest) {
        return latest.stream().filter(window -> windows.stream().noneMatch(known -> known.id() == window.id()));
    }

    Set<Long> opponents() {
        return opponents;
    }

    boolean isInParty(long body) {
        return party.contains(body);
    }
}
