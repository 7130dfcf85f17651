package cairn.session;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.parallel.Failures;
import cairn.mapfile.internal.parallel.Pools;
import cairn.mapfile.palette.Palette;
import cairn.session.internal.member.AccountSession;
import cairn.session.internal.member.CrewNotices;
import cairn.session.internal.member.SceneMerger;
import cairn.session.internal.member.SessionServices;
import cairn.session.internal.planning.StepPlanner;
import cairn.session.internal.recording.OpenMaps;
import cairn.session.internal.sight.ObjectCatalog;
import cairn.session.protocol.Connector;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Login;
import cairn.session.protocol.Secret;
import cairn.session.scene.Scene;
import com.google.common.base.Ticker;
import com.google.common.collect.HashBiMap;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Several accounts online at once on one server. One member, the <em>anchor</em>, is on screen; with none, the login
 * screen is.
 *
 * <p>One thread calls everything here and on the members, and calls {@link #tick} at the top of each frame. Only
 * {@link #close} and {@link #tickUntilIdle} block. A refused request throws {@link SessionException}; a login that fails later is a
 * {@link SessionEvent.Left}.
 */
public final class Sessions implements AutoCloseable {
    private static final Duration TICK_WHILE_WAITING = Duration.ofMillis(20);

    /** What {@link #open} made or was given, and so must close. */
    private record Owned(MapLibrary maps, ExecutorService background) {}

    private final Queue<SessionEvent> events = new ConcurrentLinkedQueue<>();
    private final Membership membership = new Membership(events::add);
    private final Executor background;
    private final SessionServices services;
    private final Control control;

    private long now;
    private @Nullable Scene scene;
    private Optional<Owned> owned = Optional.empty();

    /**
     * The caller closes the connector, the library and the executor, after these sessions.
     *
     * @param ticker the connector's own
     * @param background for work on the disk, and for planning routes
     */
    public Sessions(Connector connector, Ticker ticker, TokenStore tokens, MapLibrary maps, Executor background) {
        this.background = background;
        tokens.unreadable().forEach((account, why) -> events.add(new SessionEvent.Notice(account, why, true)));
        this.now = ticker.read();
        this.services = new SessionServices(
                connector,
                ticker,
                tokens,
                new OpenMaps(maps.provider(), background),
                new ObjectCatalog(maps.resources()),
                new StepPlanner(Palette.refinedBy(maps.resources().artwork())),
                background,
                events::add,
                new CrewNotices(events::add, now),
                EnumSet.noneOf(Alert.Kind.class),
                HashBiMap.create());
        this.control = new Control(membership, events::add);
    }

    /**
     * Sessions that record into maps in memory, and have a background thread of their own. The caller closes the
     * connector, after these sessions.
     */
    public static Sessions open(Connector connector, TokenStore tokens) {
        return open(connector, tokens, MapLibrary.inMemory());
    }

    /** As {@link #open(Connector, TokenStore)}, with the maps of a library, which these sessions will close. */
    public static Sessions open(Connector connector, TokenStore tokens, MapLibrary maps) {
        ExecutorService background = Pools.of("sessions", 1, Duration.ofSeconds(1));
        var sessions = new Sessions(connector, connector.ticker(), tokens, maps, background);
        sessions.owned = Optional.of(new Owned(maps, background));
        return sessions;
    }

    /** Hands over the screen if that was asked for, brings every member up to date, and returns what happened. */
    public List<SessionEvent> tick() {
        now = services.ticker().read();
        scene = null;
        membership.applyRequest();
        services.maps().collect();
        for (Member member : membership.all()) {
            if (!membership.awaitsPredecessor(member)) {
                member.session().tick(now);
            }
        }
        membership.sweep();
        membership.applyRequest();
        services.crewNotices().tick(membership.sessions(), anchor().map(Member::session), now);
        services.maps().dispatch(now);
        return takeEvents();
    }

    /**
     * Ticks until {@link #isIdle}, for a test or a script, and returns what happened. On a simulated connector it takes no real time.
     *
     * @throws SessionException if a member fails, or the time is up first
     */
    @CanIgnoreReturnValue
    public List<SessionEvent> tickUntilIdle(Duration limit) {
        long start = services.ticker().read();
        List<SessionEvent> happened = new ArrayList<>();
        do {
            // A simulated clock must not run on while the background thread is still at work.
            owned.ifPresent(own -> Futures.getUnchecked(own.background.submit(() -> {})));
            services.connector().pause(TICK_WHILE_WAITING);
            for (SessionEvent event : tick()) {
                if (event instanceof SessionEvent.Left left && left.failed()) {
                    throw new SessionException(left.account() + ": " + left.reason());
                }
                happened.add(event);
            }
            if (!isIdle() && now - start >= limit.toNanos()) {
                throw new SessionException("not idle after " + limit.toSeconds() + " s: " + members());
            }
        } while (!isIdle());
        return happened;
    }

    /** The accounts with a saved token, which are all that {@link #add} can reach. */
    public List<String> users() {
        return services.tokens().accounts();
    }

    /** Logs in by saved token, and plays the first character offered. It takes the screen only if it is alone. */
    public Member add(String user) {
        Member member = byToken(user);
        member.session().choice().wantFirst();
        membership.add(member);
        return member;
    }

    /** As {@link #add(String)}, for a character by name. */
    public Member add(String user, String character) {
        Member member = add(user);
        member.session().choice().want(character.strip());
        return member;
    }

    /** From the login screen, by saved token. The member takes the screen once it is accepted, and waits at the list. */
    public Member logIn(String user) {
        return fromLoginScreen(() -> byToken(user));
    }

    /**
     * From the login screen, by password, which is never kept.
     *
     * @param remember whether to ask for a token and save it
     */
    public Member logIn(String user, char[] password, boolean remember) {
        Secret secret = Secret.of(new String(password));
        return fromLoginScreen(() -> newMember(user.strip(), () -> byPassword(user.strip(), secret, remember)));
    }

    /** Why the last login from the login screen failed, or why the last session ended against the player's will. */
    public Optional<String> denial() {
        return membership.denial();
    }

    /** Deletes an account's saved token, in the background. */
    public void forget(String user) {
        background.execute(() -> reportingFailure(user, () -> services.tokens().forget(user.strip())));
    }

    /** Logs a member out. If it has the screen, another gets it, or the login screen when none is left. */
    public void drop(String user) {
        member(user).session().drop();
        membership.sweep();
    }

    public void dropAll() {
        membership.sessions().forEach(AccountSession::drop);
        membership.sweep();
    }

    /** In the order that they were added, the dead included. */
    public List<Member> members() {
        return membership.all();
    }

    /** The living member for an account, in any letter case. */
    public Member member(String user) {
        return membership.get(user);
    }

    /** As {@link #member}, but empty if the account is offline or logging out. */
    public Optional<Member> find(String user) {
        return membership.find(user);
    }

    /** Empty while the login screen shows. */
    public Optional<Member> anchor() {
        return membership.anchor();
    }

    /** Gives a member the screen at the next tick, and makes it the whole selection. */
    public void take(String user) {
        if (user.strip().equalsIgnoreCase("main") && membership.find(user).isEmpty()) {
            throw new SessionException("no session is called main: name one by its account");
        }
        membership.request(Optional.of(member(user)));
    }

    /** Goes to the login screen at the next tick. Everyone stays online, and nobody takes the screen back unasked. */
    public void showLoginScreen() {
        membership.request(Optional.empty());
    }

    /** Switches one kind of alert on or off for every member. All are on at first. */
    public void setAlertEnabled(Alert.Kind kind, boolean enabled) {
        if (enabled) {
            services.mutedAlerts().remove(kind);
        } else {
            services.mutedAlerts().add(kind);
        }
    }

    public Control control() {
        return control;
    }

    /** What to draw for this tick. */
    public Scene scene() {
        if (scene == null) {
            scene = anchor().map(anchor -> SceneMerger.merge(
                            anchor.session(),
                            membership.sessions(),
                            membership.selection().stream().map(Member::session).collect(Collectors.toSet()),
                            now))
                    .orElse(Scene.EMPTY);
        }
        return scene;
    }

    /** Whether everyone is in the world, connected and standing, with no walk under way and all the ground around them received and recorded. */
    public boolean isIdle() {
        return membership.nextAnchor().equals(anchor())
                && membership.sessions().stream().allMatch(AccountSession::isIdle)
                && services.crewNotices().isIdle()
                && services.maps().isIdle();
    }

    /** Logs everyone out, and waits until the maps have all the ground that was confirmed. Throws if one refuses some. */
    @Override
    public void close() {
        dropAll();
        List<String> refusals = services.maps().finish();
        owned.ifPresent(own -> {
            MoreExecutors.shutdownAndAwaitTermination(own.background, Duration.ofMinutes(1));
            own.maps.close();
        });
        if (!refusals.isEmpty()) {
            throw new SessionException("some ground was not saved: " + String.join("; ", refusals));
        }
    }

    private Member byToken(String user) {
        Credentials.Token token = services.tokens()
                .find(user.strip())
                .orElseThrow(() -> new SessionException(
                        "no saved login for " + user + ": log in once at the login screen, and have it remembered"));
        return newMember(token.user(), () -> services.connector().logIn(token));
    }

    private CompletableFuture<Login> byPassword(String user, Secret password, boolean remember) {
        TokenStore tokens = services.tokens();
        return CompletableFuture.supplyAsync(
                        () -> remember ? Optional.of(tokens.device()) : Optional.<Credentials.Device>empty(),
                        background)
                .thenCompose(device -> services.connector().logIn(new Credentials.Password(user, password, device)))
                .thenApplyAsync(this::saveToken, background);
    }

    private Login saveToken(Login login) {
        login.token()
                .ifPresent(token -> reportingFailure(
                        login.account(), () -> services.tokens().save(login.account(), token)));
        return login;
    }

    private Member newMember(String user, Supplier<CompletableFuture<Login>> login) {
        if (user.isEmpty()) {
            throw new SessionException("the account name is missing");
        }
        membership.refuseIfOnline(user);
        return new Member(user, login, services, membership);
    }

    private Member fromLoginScreen(Supplier<Member> login) {
        try {
            Member member = login.get();
            membership.addFromLoginScreen(member);
            return member;
        } catch (SessionException e) {
            membership.deny(Failures.describe(e));
            throw e;
        }
    }

    private void reportingFailure(String account, Runnable diskWork) {
        try {
            diskWork.run();
        } catch (MapException e) {
            events.add(new SessionEvent.Notice(account, Failures.describe(e), true));
        }
    }

    private List<SessionEvent> takeEvents() {
        List<SessionEvent> happened = new ArrayList<>();
        for (SessionEvent event = events.poll(); event != null; event = events.poll()) {
            happened.add(event);
        }
        return happened;
    }
}
