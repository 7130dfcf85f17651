package cairn.session;

import cairn.mapfile.MapFile;
import cairn.mapfile.coord.SegmentTile;
import cairn.session.internal.member.Avatar;
import cairn.session.internal.member.CharacterChoice;
import cairn.session.internal.member.ChatLog;
import cairn.session.internal.member.OffsetWatch;
import cairn.session.internal.member.Reconnector;
import cairn.session.internal.member.SessionServices;
import cairn.session.internal.member.VisibleObjects;
import cairn.session.internal.recording.BaseTracker;
import cairn.session.internal.recording.Failures;
import cairn.session.protocol.ChatChannel;
import cairn.session.protocol.Connection;
import cairn.session.protocol.Event;
import cairn.session.protocol.GameObject;
import cairn.session.protocol.Login;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One account's session. A member that is not on screen is <em>dormant</em>: it goes on answering the server, asking for
 * ground and recording it, but is silent. For the tick thread only; nothing blocks.
 */
public final class Member {
    /** What a member needs of the membership. */
    interface Roster {
        /** Throws {@link SessionException} if another member has the account. */
        void claim(Member member, String account);

        void joined(Member member);

        void interrupted(Member member);
    }

    private final SessionServices services;
    private final Roster roster;
    private final Reconnector reconnector;
    private final CharacterChoice choice = new CharacterChoice();
    private final ChatLog chatLog = new ChatLog();
    private final OffsetWatch offset = new OffsetWatch();

    private String account;
    private MemberState state = MemberState.CONNECTING;
    private VisibleObjects visible = new VisibleObjects();
    private @Nullable Avatar avatar;
    private boolean dormant = true;
    private long now;
    private Optional<String> failure = Optional.empty();
    private boolean gone;

    Member(String account, Supplier<CompletableFuture<Login>> login, SessionServices services, Roster roster) {
        this.account = account;
        this.services = services;
        this.roster = roster;
        this.reconnector = new Reconnector(services, login, new Listener());
        this.now = services.ticker().read();
    }

    /** As typed at first, and as the server spells it once that is known. */
    public String account() {
        return account;
    }

    public MemberState state() {
        return state;
    }

    public boolean isDormant() {
        return dormant;
    }

    /** The character in the world. */
    public Optional<String> character() {
        return avatar().map(Avatar::name);
    }

    /** The characters on offer at the character list. */
    public List<String> characters() {
        return choice.offered();
    }

    /** Enters the world from the character list. */
    public void play(String character) {
        if (state != MemberState.CHARACTER_LIST) {
            throw new SessionException(account + " is not at the character list");
        }
        String name = choice.find(character.strip()).orElseThrow(() -> new SessionException(choice.missing(character)));
        connection().play(name);
        choice.want(name);
        state = MemberState.LOADING;
    }

    /** Leaves the world for the character list. */
    public void switchCharacter() {
        inWorld();
        choice.askPlayer();
        connection().switchCharacter();
    }

    /** How many grids the session holds. */
    public int gridCount() {
        return avatar == null ? 0 : avatar.tracker().ground().size();
    }

    /** The map that it records into, once that is open. */
    public Optional<MapFile> map() {
        return avatar().flatMap(in -> in.tracker().map());
    }

    /** Why the ground that it sees is not safely on its map, for as long as that is so. */
    public Optional<String> mapTrouble() {
        return avatar == null ? Optional.empty() : avatar.tracker().trouble();
    }

    /** Gives the character a map of its own, now and at later logins. The empty name is the shared map's. */
    public void useMap(String chrmap) {
        inWorld().tracker().useMap(chrmap.strip());
    }

    public Optional<Base> base() {
        return avatar == null ? Optional.empty() : avatar.tracker().base();
    }

    /** From the anchor, as of this tick. */
    public Offset offset() {
        return offset.current();
    }

    /** Where the character stands on its map. */
    public Optional<SegmentTile> location() {
        return base().flatMap(base -> visible.ownPosition(now).map(here -> base.place(here.tile())));
    }

    public List<ChatChannel> channels() {
        return chatLog.channels();
    }

    /** The latest lines of all channels, oldest first. */
    public List<ChatLine> chat() {
        return chatLog.lines();
    }

    public void say(ChatChannel channel, String text) {
        if (!channels().contains(channel)) {
            throw new SessionException(account + " has no channel called " + channel.title());
        }
        connection().say(channel, text);
    }

    /** How far the session has got, in one line. */
    public String describe() {
        return StatusLines.progress(this);
    }

    /** Where the session is, in one line. It names no coordinate unless the base is proved. */
    public String where() {
        return StatusLines.whereabouts(this, offset);
    }

    @Override
    public String toString() {
        return describe();
    }

    CharacterChoice choice() {
        return choice;
    }

    Optional<Avatar> avatar() {
        return Optional.ofNullable(avatar);
    }

    void setDormant(boolean dormant) {
        this.dormant = dormant;
    }

    /** A fault in handling one session's events ends that session, and not the client. */
    void tick(long now) {
        this.now = now;
        try {
            reconnector.tick(now);
            if (state == MemberState.CHARACTER_LIST) {
                chooseCharacter();
            }
            if (avatar != null) {
                avatar.tick(now);
            }
        } catch (RuntimeException e) {
            abandon("the session broke: " + Failures.describe(e));
        }
    }

    void relateTo(Optional<Member> anchor) {
        Offset latest = Offset.between(anchor.flatMap(Member::base), base());
        boolean matters = dormant
                && state == MemberState.PLAYING
                && anchor.flatMap(Member::avatar).isPresent();
        if (offset.update(latest, matters, now)) {
            notice(offset.toString(), false);
        }
    }

    boolean isIdle() {
        return state == MemberState.PLAYING && inWorld().isIdle(now);
    }

    void drop() {
        if (state != MemberState.DEAD) {
            die();
            reconnector.close();
        }
    }

    /** Present once there is nothing left of the session. */
    Optional<SessionEvent.Left> departure() {
        return gone
                ? Optional.of(new SessionEvent.Left(account, failure.orElse("logged out"), failure.isPresent()))
                : Optional.empty();
    }

    private void chooseCharacter() {
        choice.automatic()
                .ifPresentOrElse(this::play, () -> choice.impossibility(now).ifPresent(this::abandon));
    }

    private void abandon(String reason) {
        if (state != MemberState.DEAD) {
            failure = Optional.of(reason);
            drop();
        }
    }

    private void die() {
        state = MemberState.DEAD;
        forgetSession();
    }

    private void enterWorld(Event.EnteredWorld world) {
        leaveWorld();
        Connection connection = connection();
        var tracker = new BaseTracker(services.maps(), world, connection::requestGrid, text -> notice(text, true), now);
        avatar = new Avatar(world.character(), connection, visible, tracker);
        choice.askPlayer();
        choice.withdrawOffer();
        state = MemberState.LOADING;
    }

    private void leaveWorld() {
        if (avatar != null) {
            avatar.tracker().leaveMap();
            avatar = null;
        }
    }

    /** The next session on this account carries on as the same character. */
    private void forgetSession() {
        character().ifPresent(choice::want);
        choice.withdrawOffer();
        leaveWorld();
        visible = new VisibleObjects();
        chatLog.closeAll();
    }

    private void notice(String text, boolean error) {
        services.events().accept(new SessionEvent.Notice(account, text, error));
    }

    private Avatar inWorld() {
        return avatar().orElseThrow(() -> new SessionException(account + " is not in the world"));
    }

    private Connection connection() {
        return reconnector.connection().orElseThrow(() -> new SessionException(account + " is not connected"));
    }

    /** Turns what the server says into the member's state. */
    private final class Listener implements Reconnector.Listener {
        private boolean hasJoined;

        @Override
        public void authenticated(Login login) {
            roster.claim(Member.this, login.account());
            account = login.account();
        }

        @Override
        public void interrupted(String reason, long waitSeconds) {
            forgetSession();
            notice(reason + "; trying again in " + waitSeconds + " s", true);
            if (state != MemberState.RECONNECTING) {
                state = MemberState.RECONNECTING;
                roster.interrupted(Member.this);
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
                see(changed.object());
            } else if (event instanceof Event.ObjectRemoved removed) {
                visible.lose(removed.id());
            } else if (event instanceof Event.ViewChanged view) {
                visible.look(view);
            } else {
                advance(event);
                converse(event);
                if (avatar != null) {
                    avatar.receive(event, now);
                }
                if (!dormant) {
                    hear(event);
                }
            }
        }

        private void see(GameObject object) {
            if (avatar != null && visible.isJump(object, now)) {
                avatar.tracker().noticeJump(now);
            }
            visible.see(object);
        }

        private void advance(Event event) {
            if (event instanceof Event.Connected) {
                connected();
            } else if (event instanceof Event.CharactersOffered offered) {
                choice.offer(offered.names(), now);
                // A list may go on growing after a character has been chosen from it. A new one begins empty.
                if (avatar == null
                        && (state != MemberState.LOADING || offered.names().isEmpty())) {
                    state = MemberState.CHARACTER_LIST;
                }
            } else if (event instanceof Event.Notice told && told.error() && awaitsWorld()) {
                choice.askPlayer(); // The server will not have that character.
                state = MemberState.CHARACTER_LIST;
            } else if (event instanceof Event.EnteredWorld world) {
                enterWorld(world);
            } else if (event instanceof Event.GridArrived && avatar != null) {
                state = MemberState.PLAYING;
            } else if (event instanceof Event.LeftWorld) {
                leaveWorld();
                state = MemberState.CHARACTER_LIST;
            } else if (event instanceof Event.HandedOver) {
                forgetSession();
                state = MemberState.CONNECTING;
            }
        }

        private boolean awaitsWorld() {
            return state == MemberState.LOADING && avatar == null;
        }

        private void connected() {
            if (state == MemberState.RECONNECTING) {
                notice("reconnected", false);
                state = MemberState.CONNECTING;
            }
            if (!hasJoined) {
                hasJoined = true;
                roster.joined(Member.this);
            }
        }

        private void converse(Event event) {
            if (event instanceof Event.ChatOpened opened) {
                chatLog.open(opened.channel());
            } else if (event instanceof Event.ChatClosed closed) {
                chatLog.close(closed.channel());
            } else if (event instanceof Event.ChatLine line) {
                ChatLine heard = chatLog.hear(line, character().orElse(account));
                services.events().accept(new SessionEvent.Chat(account, heard));
            } else if (event instanceof Event.Notice told) {
                notice(told.text(), told.error());
            }
        }

        /** Sounds are passed on or dropped as they come, so a switch of anchor finds no backlog. */
        private void hear(Event event) {
            if (event instanceof Event.Sound sound) {
                services.events()
                        .accept(new SessionEvent.Sound(
                                sound.resource(), sound.volume(), sound.speed(), Optional.empty()));
            } else if (event instanceof Event.EffectStarted started && avatar != null) {
                avatar.soundOf(started, now).ifPresent(services.events());
            }
        }
    }
}
