package cairn.session.internal.widget;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.ProtocolLimits;
import cairn.session.internal.world.ResourceTable;
import cairn.session.internal.world.ResourceTable.Pending;
import cairn.session.protocol.Event;
import cairn.session.protocol.Meter;
import cairn.session.protocol.Speed;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Doubles;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The widgets that say how the character is: its meters, speed, swimming, fights and party. */
final class StatusWidgets {
    private static final ImmutableMap<String, Meter> METERS = ImmutableMap.of(
            "gfx/hud/meter/hp", Meter.HEALTH, "gfx/hud/meter/stam", Meter.STAMINA, "gfx/hud/meter/nrj", Meter.ENERGY);

    private final CommandSender commands;
    private final ResourceTable resources;
    private final Consumer<Event> events;
    /** Those that have something to report once their resource's name arrives. */
    private final Set<NamedWidget> awaitingNames = new LinkedHashSet<>();

    StatusWidgets(CommandSender commands, ResourceTable resources, Consumer<Event> events) {
        this.commands = commands;
        this.resources = resources;
        this.events = events;
    }

    Widget meter(Tto.Items arguments) {
        return resources
                .inArgument(arguments.get(0))
                .<Widget>map(resource -> new MeterWidget(
                        resource,
                        arguments.values().subList(1, arguments.values().size())))
                .orElse(Widget.IGNORED);
    }

    Widget buff(Tto.Items arguments) {
        return resources
                .inArgument(arguments.get(0))
                .<Widget>map(BuffWidget::new)
                .orElse(Widget.IGNORED);
    }

    Widget speed(int id, Tto.Items arguments) {
        return new SpeedWidget(id, arguments);
    }

    Widget fight() {
        Set<Long> opponents = new LinkedHashSet<>();
        return new Widget() {
            @Override
            public void receive(String name, Tto.Items arguments) {
                boolean changed = switch (name) {
                    case "new" ->
                        opponents.size() < ProtocolLimits.LISTED && opponents.add(Widget.objectId(arguments.get(0)));
                    case "del" -> opponents.remove(Widget.objectId(arguments.get(0)));
                    default -> false;
                };
                if (changed) {
                    events.accept(new Event.FightChanged(ImmutableSet.copyOf(opponents)));
                }
            }

            @Override
            public void removed() {
                if (!opponents.isEmpty()) {
                    events.accept(new Event.FightChanged(Set.of()));
                }
            }
        };
    }

    Widget party() {
        return (name, arguments) -> {
            if (name.equals("list")) {
                events.accept(new Event.PartyChanged(arguments.values().stream()
                        .limit(ProtocolLimits.LISTED)
                        .map(Widget::objectId)
                        .collect(ImmutableSet.toImmutableSet())));
            }
        };
    }

    void resolveWaiting() {
        List.copyOf(awaitingNames).forEach(NamedWidget::reportOnceNamed);
    }

    /** A widget whose meaning depends on a resource. */
    private abstract class NamedWidget implements Widget {
        final Pending resource;

        NamedWidget(Pending resource) {
            this.resource = resource;
        }

        abstract void report(String resourceName);

        final void reportOnceNamed() {
            if (resource.isKnown()) {
                awaitingNames.remove(this);
                report(resource.get().orElseThrow().name());
            } else {
                awaitingNames.add(this);
            }
        }

        @Override
        public void removed() {
            awaitingNames.remove(this);
        }
    }

    private final class MeterWidget extends NamedWidget {
        private double firstBar;
        private double shortestBar;

        MeterWidget(Pending resource, List<Tto> bars) {
            super(resource);
            set(bars);
        }

        @Override
        public void receive(String name, Tto.Items arguments) {
            if (name.equals("set")) {
                set(arguments.values());
            }
        }

        /** Values and colours have come in either order, so they are told apart by type. */
        private void set(List<Tto> bars) {
            double[] levels = bars.stream()
                    .filter(value -> value instanceof Tto.Int || value instanceof Tto.Real)
                    .mapToDouble(value -> value instanceof Tto.Int ? value.asDouble() / 100 : value.asDouble())
                    .filter(Double::isFinite)
                    .toArray();
            if (levels.length > 0) {
                firstBar = levels[0];
                shortestBar = Doubles.min(levels);
                reportOnceNamed();
            }
        }

        /** Health has two bars. The shorter is the soft hit points, which a blow takes first. */
        @Override
        void report(String resourceName) {
            Meter meter = METERS.get(resourceName);
            if (meter != null) {
                double level = meter == Meter.HEALTH ? shortestBar : firstBar;
                events.accept(new Event.MeterChanged(meter, Doubles.constrainToRange(level, 0, 1)));
            }
        }
    }

    private final class BuffWidget extends NamedWidget {
        private boolean isSwimming;

        BuffWidget(Pending resource) {
            super(resource);
            reportOnceNamed();
        }

        @Override
        public void receive(String name, Tto.Items arguments) {}

        @Override
        void report(String resourceName) {
            isSwimming = ResourceRef.lastPart(resourceName).equals("swim");
            if (isSwimming) {
                events.accept(new Event.SwimmingChanged(true));
            }
        }

        @Override
        public void removed() {
            super.removed();
            if (isSwimming) {
                events.accept(new Event.SwimmingChanged(false));
            }
        }
    }

    private final class SpeedWidget implements Widget {
        private final int id;
        private Optional<Speed> current;
        private Optional<Speed> highest;

        SpeedWidget(int id, Tto.Items arguments) {
            this.id = id;
            current = speedIn(arguments.get(0));
            highest = speedIn(arguments.get(1));
            commands.speed.point(id);
            events.accept(new Event.SpeedChanged(current, highest));
        }

        @Override
        public void receive(String name, Tto.Items arguments) {
            current = name.equals("cur") ? speedIn(arguments.get(0)) : current;
            highest = name.equals("max") ? speedIn(arguments.get(0)) : highest;
            events.accept(new Event.SpeedChanged(current, highest));
        }

        @Override
        public void removed() {
            commands.speed.release(id);
        }

        private static Optional<Speed> speedIn(Tto value) {
            return Stream.of(Speed.values())
                    .filter(speed -> CommandSender.numberOf(speed) == value.asInt())
                    .findFirst();
        }
    }
}
