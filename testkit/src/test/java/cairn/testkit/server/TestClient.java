package cairn.testkit.server;

import static java.util.Comparator.comparingLong;

import cairn.mapfile.coord.SessionGrid;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Connector;
import cairn.session.protocol.Ending;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Login;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A real connection, and what its events have told it. */
final class TestClient {
    final String account;
    final Connection connection;
    final List<Event> events = new ArrayList<>();
    final Map<SessionGrid, Event.GridArrived> grids = new HashMap<>();
    final Map<Long, GameObject> objects = new HashMap<>();
    final Map<String, ChatChannel> channels = new HashMap<>();
    private long bodyId = -1;

    TestClient(Connector connector, Login login) {
        account = login.account();
        connection = connector.connect(login);
    }

    void drain() {
        connection.drain(this::apply);
    }

    <E extends Event> List<E> heard(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    boolean isOffered(String character) {
        return heard(Event.CharactersOffered.class).stream()
                .anyMatch(offer -> offer.names().contains(character));
    }

    boolean hasBody() {
        return objects.containsKey(bodyId);
    }

    GameObject body() {
        return objects.get(bodyId);
    }

    Optional<Ending> ending() {
        return heard(Event.Closed.class).stream().map(Event.Closed::ending).findFirst();
    }

    Stream<GameObject> seen(String resourcePrefix) {
        return objects.values().stream()
                .filter(object -> object.resource()
                        .filter(resource -> resource.name().startsWith(resourcePrefix))
                        .isPresent())
                .sorted(comparingLong(GameObject::id));
    }

    private void apply(Event event) {
        events.add(event);
        if (event instanceof Event.GridArrived arrived) {
            grids.put(arrived.at(), arrived);
        } else if (event instanceof Event.ObjectChanged changed) {
            objects.put(changed.object().id(), changed.object());
        } else if (event instanceof Event.ObjectRemoved removed) {
            objects.remove(removed.id());
        } else if (event instanceof Event.ViewChanged view) {
            bodyId = view.player().orElse(-1);
        } else if (event instanceof Event.ChatOpened opened) {
            channels.put(opened.channel().title(), opened.channel());
        } else if (event instanceof Event.Rebased) {
            grids.clear();
        } else if (event instanceof Event.HandedOver) {
            grids.clear();
            objects.clear();
        }
    }
}
