package cairn.testkit.server.play;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.coord.SessionGrid;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.wire.Nanos;
import cairn.session.protocol.Click;
import cairn.session.protocol.SessionPoint;
import cairn.testkit.server.feed.ClientFrame;
import cairn.testkit.server.feed.GroundFeed;
import cairn.testkit.server.feed.ObjectFeed;
import cairn.testkit.server.feed.RemoteUi;
import cairn.testkit.server.feed.TimeFeed;
import cairn.testkit.server.rules.Entity;
import cairn.testkit.server.rules.GameState;
import cairn.testkit.server.rules.Interactions;
import cairn.testkit.server.rules.PlayerCharacter;
import cairn.testkit.server.rules.PlayerListener;
import cairn.testkit.server.rules.WorldPoint;
import com.google.common.hash.Hashing;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One character in the world, as one session sees it: the widgets, the frame, and the ground and objects sent. The
 * widgets are created in the order in which the live server creates them.
 */
public final class GameScreen implements PlayerListener {
    private static final Tto VIEW_SIZE = new Tto.Coord(800, 600);
    private static final int CONTROL_KEY = 2;
    private static final int NO_MESH = -1;

    private final PlayerCharacter character;
    private final Roster roster;
    private final RemoteUi ui;
    private final int gameWidget;
    private final int mapWidget;
    private final GroundFeed ground;
    private final ObjectFeed objects;
    private final TimeFeed time;
    private final Interactions interactions;
    private final FightWidgets fights;
    private final KinWidget kin;
    private final ChatChannels chat;
    private final MeterWidgets meters;
    private final FlowerMenuWidget menu;
    private final OptionalWidget swimmingBuff;
    private final Set<SegmentTile> landmarksOffered = new HashSet<>();
    private ClientFrame frame;
    private SessionGrid lastGrid;
    private long lastSecond;

    /** @param logOut takes the arguments of the action {@code lo}, which ends this screen */
    public GameScreen(
            PlayerCharacter character,
            Roster roster,
            RemoteUi ui,
            ObjectFeed objects,
            Consumer<ByteWriter> wire,
            Consumer<Tto.Items> logOut) {
        this.character = character;
        this.roster = roster;
        this.ui = ui;
        this.objects = objects;
        Tto body = character.body().wireId();
        frame = roster.newFrame(character.body().at());
        lastGrid = frame.gridOf(character.body().at());
        ground = roster.groundFeed(ui, wire, frame);
        time = new TimeFeed(roster.state(), ui);
        interactions = new Interactions(character, roster.state(), roster.characters());
        menu = new FlowerMenuWidget(ui);

        gameWidget = ui.create(
                "gameui", RemoteUi.ROOT, RemoteUi.CORNER, Tto.of(character.name()), body, Tto.of(roster.genus()));
        mapWidget = ui.create("mapview", gameWidget, Tto.of("mapview"), VIEW_SIZE, centre(), body);
        createUnusedWidgets(body);
        fights = new FightWidgets(character, ui, gameWidget);
        kin = new KinWidget(character, ui, gameWidget, interactions::invite);
        chat = new ChatChannels(character, roster, ui, gameWidget, kin);
        meters = new MeterWidgets(character, ui, gameWidget);
        int party = ui.create("pv", gameWidget, Tto.of("party"), body);
        int actions = ui.create("scm", gameWidget, Tto.of("menu"), body);
        ui.tell(gameWidget, "map-icons", Tto.of(0));
        ui.create("ui/fadein:3", gameWidget, Tto.of("abt"), Tto.of(5));
        swimmingBuff = new OptionalWidget(
                ui, () -> ui.create("buff", gameWidget, Tto.of("buff"), Tto.of(ui.idOf("gfx/hud/buffs/toggles/swim"))));

        ui.listen(mapWidget, "click", this::click);
        ui.listen(party, "leave", unused -> character.setInParty(false));
        ui.listen(gameWidget, "act", arguments -> act(arguments, logOut));
        ui.listen(actions, "act", arguments -> act(arguments, logOut));
        character.enterWorld(this);
        roster.add(this);
    }

    public PlayerCharacter character() {
        return character;
    }

    public ClientFrame frame() {
        return frame;
    }

    ChatChannels chat() {
        return chat;
    }

    public boolean isSettled() {
        return !character.isWalking()
                && objects.isConfirmed(character.body())
                && character.body().mount().map(objects::isConfirmed).orElse(true);
    }

    /** Leaves the character to the next session. */
    public void detach() {
        roster.remove(this);
    }

    public void leave() {
        detach();
        character.leaveWorld();
        objects.hideAll();
        ground.trimAll();
        menu.cancel();
        ui.destroy(gameWidget);
    }

    public void requestGrid(SessionGrid grid) {
        ground.answer(grid, lastGrid);
    }

    public void tick(GameState.Changes changes) {
        SessionGrid grid = frame.gridOf(character.body().at());
        if (!grid.equals(lastGrid)) {
            lastGrid = grid;
            ground.trimAround(grid);
        }
        ground.tick(changes.grids(), grid);
        character.setClientBehind(ground.isBehind(grid));
        objects.look(changes.entities(), character.body(), frame);
        time.tick();
        long second = roster.now() / Nanos.SECOND;
        if (second != lastSecond) {
            lastSecond = second;
            character.passSecond();
            kin.update();
        }
        fights.update();
        meters.update();
        chat.update();
        swimmingBuff.setShown(character.isSwimming());
    }

    /** The client now has this entity. Only then is its marker offered, since the offer names no position. */
    public void entityShown(Entity entity) {
        roster.characterOf(entity).ifPresent(kin::introduce);
        entity.scenery()
                .ifPresent(scenery -> scenery.landmark()
                        .filter(landmark -> landmarksOffered.add(scenery.at()))
                        .ifPresent(landmark -> ui.tell(
                                gameWidget,
                                "map-mark",
                                entity.wireId(),
                                new Tto.Uid(markerId(scenery.at())),
                                new Tto.ResourceId(ui.idOf(landmark.icon())),
                                Tto.of(landmark.name()))));
    }

    /** The character keeps nearly its old coordinates, which is the hardest case for a client. */
    @Override
    public void jumped() {
        WorldPoint at = character.body().at();
        menu.cancel();
        frame = new ClientFrame(roster.state().near(at.grid().plus(-lastGrid.x(), -lastGrid.y()), 1));
        ground.rebase(frame, lastGrid);
        lastGrid = frame.gridOf(at);
        objects.resendAll();
        ui.tell(mapWidget, "move", centre());
        ui.tell(RemoteUi.ROOT, "sfx", new Tto.ResourceId(ui.idOf("sfx/door")));
    }

    @Override
    public void notice(String text, boolean error) {
        ui.notice(text, error);
    }

    @Override
    public void offer(List<Choice> choices) {
        menu.show(choices);
    }

    @Override
    public void ask(Question question) {
        QuestionWindow.show(ui, gameWidget, question);
    }

    @Override
    public void progress(OptionalInt percent) {
        ui.tell(gameWidget, "prog", percent.stream().mapToObj(Tto::of).toArray(Tto[]::new));
    }

    /** What a full client shows and a thin one must skip. */
    private void createUnusedWidgets(Tto body) {
        ui.create("inv", gameWidget, Tto.of("inv"), new Tto.Coord(4, 4));
        ui.create("epry", gameWidget, Tto.of("equ"), body);
        int sheet = ui.create("chr", gameWidget, Tto.of("chr"));
        ui.create("inv", sheet, Tto.of("study"), new Tto.Coord(4, 4));
        ui.create("ui/locptr:19", gameWidget, Tto.of("abt"), Tto.of(ui.idOf("gfx/hud/questarrow")));
        ui.create("fmg", sheet, Tto.of("fmg"), Tto.of(5), Tto.of(10), Tto.of(30));
    }

    /** The official client never clicks while a menu is open, so a client that does cannot count on an effect. */
    private void click(Tto.Items arguments) {
        if (menu.isOpen()) {
            return;
        }
        Tto.Coord point = arguments.get(1).as(Tto.Coord.class);
        WorldPoint target = frame.toWorld(new SessionPoint(point.x(), point.y()));
        int button = arguments.get(2).asInt();
        Tto object = arguments.get(5);
        if (button == Click.LEFT.button()) {
            if ((arguments.get(3).asInt() & CONTROL_KEY) != 0
                    && character.body().mount().isPresent()) {
                interactions.getOff(target);
            } else {
                character.walkTo(target);
            }
        } else if (button == Click.RIGHT.button() && object.isNil()) {
            interactions.useGround(target);
        } else if (button == Click.RIGHT.button()) {
            int mesh = arguments.get(8).isNil() ? NO_MESH : arguments.get(8).asInt();
            objects.find(Integer.toUnsignedLong(object.asInt()))
                    .filter(entity -> entity.at().area().equals(target.area()))
                    .ifPresent(entity -> interactions.use(entity, mesh));
        }
    }

    private void act(Tto.Items arguments, Consumer<Tto.Items> logOut) {
        String action = arguments.get(0).asText();
        if (action.equals("lo")) {
            logOut.accept(arguments);
        } else if (action.equals("swim")) {
            character.setSwimming(!character.isSwimming());
        } else if (action.equals("travel") && arguments.get(1).equals(Tto.of("hearth"))) {
            character.travelToHearth();
        }
    }

    private static long markerId(SegmentTile at) {
        return Hashing.farmHashFingerprint64()
                .newHasher()
                .putLong(at.segment().value())
                .putInt(at.x())
                .putInt(at.y())
                .hash()
                .asLong();
    }

    private Tto centre() {
        SessionPoint at = frame.toSession(character.body().at());
        return new Tto.Coord(at.x(), at.y());
    }
}
