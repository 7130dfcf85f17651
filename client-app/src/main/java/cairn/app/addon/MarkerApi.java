package cairn.app.addon;

import cairn.app.addon.Sandbox.ApiFunction;
import cairn.mapfile.MapFile;
import cairn.mapfile.coord.Place;
import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.marker.LocatedMarker;
import cairn.mapfile.marker.MarkerId;
import cairn.mapfile.marker.MarkerStyle;
import cairn.render.ui.Notifier;
import cairn.render.ui.UiTasks;
import cairn.session.Base;
import cairn.session.Sessions;
import cairn.session.scene.MappedGround;
import cairn.session.scene.Position;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.MoreExecutors;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** The markers of the segment on screen. They are read and written in the background, and answered from memory. */
final class MarkerApi implements AutoCloseable {
    private record Read(Optional<MappedGround> from, List<LocatedMarker> markers) {}

    private static final int WHITE = 0xffffffff;
    private static final int MOST_WRITES_WAITING = 1000;

    private final Sessions sessions;
    private final Executor inOrder;
    private final UiTasks tasks;
    private final Notifier notifier;
    private final Semaphore roomForWrites = new Semaphore(MOST_WRITES_WAITING);
    private Optional<MappedGround> readFrom = Optional.empty();
    private Read latest = new Read(Optional.empty(), List.of());
    private List<LocatedMarker> announced = List.of();

    MarkerApi(Sessions sessions, Executor background, Runnable wake, Notifier notifier) {
        this.sessions = sessions;
        this.inOrder = MoreExecutors.newSequentialExecutor(background);
        this.tasks = new UiTasks(inOrder, wake);
        this.notifier = notifier;
    }

    Map<String, ApiFunction> functions() {
        return Map.of(
                "markers", arguments -> Lists.transform(onScreen(), MarkerApi::describe),
                "addMarker", ApiFunction.of(this::add),
                "removeMarker", ApiFunction.of(this::remove));
    }

    /** Follows the map on screen, and returns whether its markers have changed. */
    boolean catchUp() {
        tasks.deliver();
        Optional<MappedGround> ground = sessions.scene().map();
        if (tasks.isIdle() && !ground.equals(readFrom)) {
            readFrom = ground;
            tasks.run(
                    () -> new Read(ground, ground.map(MarkerApi::markersOn).orElse(List.of())),
                    read -> latest = read,
                    notifier::failed);
        }
        List<LocatedMarker> before = announced;
        announced = onScreen();
        return !announced.equals(before);
    }

    /** Makes the next {@link #catchUp} announce any markers again. */
    void forgetAnnounced() {
        announced = List.of();
    }

    /** None while those of a new segment are being read: the last one's would lie on the wrong ground. */
    private List<LocatedMarker> onScreen() {
        boolean current = sessions.scene()
                .map()
                .flatMap(now -> latest.from().filter(now::isSameSegmentAs))
                .isPresent();
        return current ? latest.markers() : List.of();
    }

    /** Waits for the writes that were asked for. */
    @Override
    public void close() {
        CompletableFuture.runAsync(() -> {}, inOrder).join();
    }

    private static List<LocatedMarker> markersOn(MappedGround ground) {
        return ground.snapshot().markers().stream()
                .filter(located -> located.tile().segment().equals(ground.segment()))
                .toList();
    }

    private static Map<String, Object> describe(LocatedMarker located) {
        Position at = Position.centreOf(located.tile().x(), located.tile().y());
        return Map.of(
                "id", located.marker().id().value(), "name", located.marker().name(), "x", at.x(), "y", at.y());
    }

    private void add(Arguments arguments) {
        String name = arguments.text(1);
        Position at = arguments.position(2);
        int rgba = Integer.rotateLeft(arguments.has(4) ? arguments.color(4) : WHITE, Byte.SIZE);
        var tile = new SegmentTile(base().origin().segment(), at.tileX(), at.tileY());
        write(map -> {
            Place place = map.snapshot()
                    .placeOf(tile)
                    .orElseThrow(() -> new AddonException("There is no mapped ground near the marker " + name + "."));
            map.addMarker(name, new MarkerStyle.Flag(rgba, /* showInWorld= */ true), place);
        });
    }

    private void remove(Arguments arguments) {
        MarkerId id = new MarkerId(arguments.whole(1));
        write(map -> map.removeMarker(id));
    }

    private void write(Consumer<MapFile> edit) {
        MapFile map = base().map();
        if (!roomForWrites.tryAcquire()) {
            throw new AddonException("more than " + MOST_WRITES_WAITING + " changes are waiting to be written");
        }
        CompletableFuture<Void> written = CompletableFuture.runAsync(() -> edit.accept(map), inOrder);
        tasks.await(written.whenComplete((done, failure) -> roomForWrites.release()), done -> {}, notifier::failed);
    }

    private Base base() {
        return sessions.anchor()
                .flatMap(anchor -> anchor.base())
                .orElseThrow(() -> new AddonException("the character on screen is not on a map yet"));
    }
}
