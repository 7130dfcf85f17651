package cairn.session.internal.member;

import static java.util.concurrent.TimeUnit.SECONDS;

import cairn.mapfile.MapFile;
import cairn.mapfile.internal.parallel.Failures;
import cairn.session.Alert;
import cairn.session.Base;
import cairn.session.MemberState;
import cairn.session.SessionEvent;
import cairn.session.SessionException;
import cairn.session.internal.recording.BaseTracker;
import cairn.session.internal.sight.VisibleObjects;
import cairn.session.internal.travel.Navigator;
import cairn.session.protocol.Command;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Event;
import cairn.session.protocol.Login;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One account's state machine, from its first login until it is dropped. {@link cairn.session.Member} is its public face. */
public final class AccountSession {
    /** After a reconnection the screen waits this long for the new base before it shows the live ground alone. */
    private static final long LAST_SEEN_PATIENCE = SECONDS.toNanos(10);

    /** What a session tells the list of members. */
    public interface Owner {
        /** The server has given the account's real name. Throws {@link SessionException} if another member has it. */
        void claim(String account);

        /** The server has accepted it for the first time. */
        void joined();
    }

    private final SessionServices services;
    private final Owner owner;
    private final Reconnector reconnector;
    private final CharacterChoice choice = new CharacterChoice();
    private final ChatLog chatLog = new ChatLog();
    private final Navigator navigator;
    private final AlertWatch alerts;
    private final EventRelay relay;

    private String account;
    private MemberState state = MemberState.CONNECTING;
    private VisibleObjects visible;
    private CharacterStatus status = new CharacterStatus();
    private @Nullable Avatar avatar;
    private Optional<LastSeen> lastSeen = Optional.empty();
    private long playingSince;
    private boolean dormant = true;
    private boolean linkQuiet;
    private boolean checkingLink;
    private long now;
    private Optional<String> failure = Optional.empty();
    private boolean gone;

    public AccountSession(
            String account, Supplier<CompletableFuture<Login>> login, SessionServices services, Owner owner) {
        this.account = account;
        this.services = services;
        this.owner = owner;
        now = services.ticker().read();
        relay = new EventRelay(this, services.events());
        reconnector = new Reconnector(services, login, new Listener());
        visible = new VisibleObjects(services.catalog());
        navigator = new Navigator(
                services.planner(),
                services.background(),
                why -> services.crewNotices().orderStopped(account(), why, now));
        alerts = new AlertWatch(
                account,
                services,
                alert -> services.events().accept(new SessionEvent.AlertRaised(account(), alert)),
                now);
    }

    public String account() {
        return account;
    }

    public MemberState state() {
        return state;
    }

    public boolean isDormant() {
        return dormant;
    }

    public void setDormant(boolean dormant) {
        this.dormant = dormant;
    }

    public boolean isLinkQuiet() {
        return linkQuiet;
    }

    public void checkLink() {
        if (state == MemberState.PLAYING) {
            checkingLink = true;
            connection().send(new Command.CheckLink());
        }
    }

    public boolean isCheckingLink() {
        return checkingLink && state == MemberState.PLAYING;
    }

    public CharacterChoice choice() {
        return choice;
    }

    public ChatLog chatLog() {
        return chatLog;
    }

    public CharacterStatus status() {
        return status;
    }

    public Navigator navigator() {
        return navigator;
    }

    public List<Alert> alerts() {
        return alerts.alerts();
    }

    public Optional<Avatar> avatar() {
        return Optional.ofNullable(avatar);
    }

    public Optional<Base> base() {
        return avatar == null ? Optional.empty() : avatar.tracker().base();
    }

    public Optional<LastSeen> lastSeen() {
        return lastSeen;
    }

    /** The base that lays out the scene while this member is on screen: during an outage, the last that it had. */
    public Optional<Base> sceneBase() {
        return lastSeen.isPresent() ? lastSeen.map(LastSeen::base) : base();
    }

    /** The map that it records into or, during an outage, did. */
    public Optional<MapFile> map() {
        return avatar().flatMap(in -> in.tracker().map())
                .or(() -> lastSeen.map(last -> last.base().map()));
    }

    public Optional<String> mapTrouble() {
        return avatar == null ? Optional.empty() : avatar.tracker().trouble();
    }

    /** The time of the latest tick. */
    public long now() {
        return now;
    }

    public boolean isWalking() {
        return navigator.isWalking();
    }

    public boolean isIdle() {
        return state == MemberState.PLAYING
                && !linkQuiet
                && !isWalking()
                && inWorld().isIdle(now);
    }

    public Avatar inWorld() {
        return avatar().orElseThrow(() -> new SessionException(account + " is not in the world"));
    }

    public Connection connection() {
        return reconnector.connection().orElseThrow(() -> new SessionException(account + " is not connected"));
    }

    public void play(String character) {
        if (state != MemberState.CHARACTER_LIST) {
            throw new SessionException(account + " is not at the character list");
        }
        String name = choice.find(character.strip()).orElseThrow(() -> new SessionException(choice.missing(character)));
        connection().play(name);
        choice.want(name);
        state = MemberState.LOADING;
    }

    /** Returns whether there was anything to retry. */
    public boolean retryNow() {
        return (linkQuiet || state == MemberState.RECONNECTING) && reconnector.retryNow(now);
    }

    /** A fault in handling one session's events ends that session, and not the client. */
    public void tick(long now) {
        this.now = now;
        try {
            reconnector.tick(now);
            if (state == MemberState.CHARACTER_LIST) {
                choice.automatic()
                        .ifPresentOrElse(
                                this::play, () -> choice.whyUnavailable(now).ifPresent(this::abandon));
            }
            if (avatar != null) {
                avatar.tick(now);
            }
            if (!linkQuiet) {
                navigator.tick(now);
            }
            if (state == MemberState.PLAYING && (base().isPresent() || now - playingSince >= LAST_SEEN_PATIENCE)) {
                lastSeen = Optional.empty();
            }
            alerts.tick(status, visible, linkTrouble(), now);
        } catch (RuntimeException e) {
            abandon("the session broke: " + Failures.describe(e));
        }
    }

    public void drop() {
        if (state != MemberState.DEAD) {
            die();
            reconnector.close();
        }
    }

    /** Present once there is nothing left of the session. */
    public Optional<SessionEvent.Left> departure() {
        return gone
                ? Optional.of(new SessionEvent.Left(account, failure.orElse("logged out"), failure.isPresent()))
                : Optional.empty();
    }

    private Optional<String> linkTrouble() {
        if (state == MemberState.RECONNECTING) {
            return Optional.of("Connection lost");
        }
        return linkQuiet ? Optional.of("The server is not answering") : Optional.empty();
    }

    private void abandon(String reason) {
        if (state != MemberState.DEAD) {
            failure = Optional.of(reason);
            drop();
        }
    }

    private void die() {
        state = MemberState.DEAD;
        forgetSession("it was logged out");
        lastSeen = Optional.empty();
    }

    private void enterWorld(Event.EnteredWorld world) {
        leaveWorld("it left the world");
        Connection connection = connection();
        var tracker =
                new BaseTracker(services.maps(), world, connection::requestGrid, text -> relay.notice(text, true), now);
        avatar = new Avatar(world.character(), connection, visible, tracker);
        choice.askPlayer();
        choice.withdrawOffer();
        state = MemberState.LOADING;
    }

    private void leaveWorld(String why) {
        if (avatar != null) {
            navigator.stop(why);
            avatar.tracker().leaveMap();
            avatar = null;
            status = new CharacterStatus();
            visible.clearKin();
        }
    }

    /** The next session on this account carries on as the same character. */
    private void forgetSession(String why) {
        avatar().map(Avatar::name).filter(name -> !name.isEmpty()).ifPresent(choice::want);
        choice.withdrawOffer();
        leaveWorld(why);
        visible = new VisibleObjects(services.catalog());
        status = new CharacterStatus();
        chatLog.closeAll();
        linkQuiet = false;
        checkingLink = false;
    }

    /** Turns what the server says into the member's state. */
    private final class Listener implements Reconnector.Listener {
        private boolean hasJoined;

        @Override
        public void authenticated(Login login) {
            owner.claim(login.account());
            account = login.account();
        }

        @Override
        public void interrupted(String reason) {
            avatar().ifPresent(in -> base().ifPresent(base -> lastSeen = in.position(now)
                    .map(at -> new LastSeen(
                            base, at, in.name(), visible.characterId().orElse(-1)))));
            forgetSession("the connection was lost");
            if (state != MemberState.RECONNECTING) {
                state = MemberState.RECONNECTING;
                services.crewNotices().linkLost(account, reason, now);
            }
        }

        @Override
        public void ended(String reason) {
            if (state != MemberState.DEAD) {
                failure = Optional.of(reason);
                die();
            }
            gone = true;
        }

        @Override
        public void received(Event event) {
            if (event instanceof Event.ObjectChanged changed) {
                if (avatar != null && visible.isTeleport(changed.object(), now)) {
                    avatar.tracker().noticeTeleport(now);
                }
                visible.put(changed.object());
            } else if (event instanceof Event.ObjectRemoved removed) {
                visible.remove(removed.id());
            } else {
                updateState(event);
                if (event instanceof Event.ViewChanged view) {
                    view.player().ifPresent(body -> services.ownBodies().forcePut(account, body));
                }
                visible.receive(event);
                relay.relay(event);
                alerts.receive(event, status, visible, now);
                status.receive(event);
                if (avatar != null) {
                    avatar.receive(event, now);
                }
            }
        }

        private void updateState(Event event) {
            if (event instanceof Event.Connected) {
                connected();
            } else if (event instanceof Event.LinkChanged link) {
                linkQuiet = link.quiet();
                checkingLink = false;
            } else if (event instanceof Event.CharactersOffered offered) {
                choice.offer(offered.names(), now);
                // A list may go on growing after a character has been chosen from it. A new one begins empty.
                if (avatar == null
                        && (state != MemberState.LOADING || offered.names().isEmpty())) {
                    state = MemberState.CHARACTER_LIST;
                }
            } else if (event instanceof Event.Notice told
                    && told.error()
                    && state == MemberState.LOADING
                    && avatar == null) {
                choice.askPlayer(); // The server will not have that character.
                state = MemberState.CHARACTER_LIST;
                lastSeen = Optional.empty();
            } else if (event instanceof Event.EnteredWorld world) {
                enterWorld(world);
            } else if (event instanceof Event.GridArrived && avatar != null && state != MemberState.PLAYING) {
                state = MemberState.PLAYING;
                playingSince = now;
            } else if (event instanceof Event.LeftWorld) {
                leaveWorld("it left the world");
                state = MemberState.CHARACTER_LIST;
            } else if (event instanceof Event.HandedOver) {
                forgetSession("it was handed to another server");
                state = MemberState.CONNECTING;
            }
        }

        private void connected() {
            if (state == MemberState.RECONNECTING) {
                services.crewNotices().reconnected(account, now);
                state = MemberState.CONNECTING;
            }
            if (!hasJoined) {
                hasJoined = true;
                owner.joined();
            }
        }
    }
}
