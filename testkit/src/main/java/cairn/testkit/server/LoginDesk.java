package cairn.testkit.server;

import cairn.mapfile.binary.ByteReader;
import cairn.mapfile.binary.ByteWriter;
import cairn.mapfile.binary.Tto;
import cairn.mapfile.fault.MapException;
import cairn.session.auth.AuthDialogue;
import cairn.session.auth.PasswordHash;
import cairn.session.auth.Srp;
import cairn.session.protocol.Secret;
import com.google.common.collect.ImmutableMap;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The login server's answers, with no sockets. Any thread may start a conversation, and must then keep it to itself. */
final class LoginDesk {
    private static final int SALT_BYTES = 16;
    private static final String WRONG_PASSWORD = "wrong user name or password";

    private final Registry registry;
    private final Tickets tickets;
    private final InetSocketAddress gameServer;
    private final Dialect dialect;
    private final RandomGenerator random;

    LoginDesk(
            Registry registry, Tickets tickets, InetSocketAddress gameServer, Dialect dialect, RandomGenerator random) {
        this.registry = registry;
        this.tickets = tickets;
        this.gameServer = gameServer;
        this.dialect = dialect;
        this.random = random;
    }

    boolean requiresDisguise() {
        return dialect.disguiseOnly();
    }

    AuthDialogue.Channel converse() {
        return new Conversation();
    }

    /** The accounts take turns at the four password hashes, each at a cost of next to nothing. */
    private Tto.Items recipeOf(Account account) {
        Tto salt = Tto.Bytes.of(Secret.random(SALT_BYTES, random).reveal());
        return switch (registry.accounts().indexOf(account) % 4) {
            case 0 -> Tto.Items.of(Tto.of("pbkdf2"), Tto.of(8), salt);
            case 1 -> Tto.Items.of(Tto.of("argon2"), Tto.of(1), Tto.of(6), Tto.of(1), salt);
            case 2 -> Tto.Items.of(Tto.of("pfcrypt"), Tto.of(1), Tto.of(3), salt);
            default -> Tto.Items.of(Tto.of("sha256"));
        };
    }

    private static ByteWriter ok(Tto... values) {
        var reply = new ByteWriter().str("ok");
        Tto.writeList(reply, List.of(values));
        return reply;
    }

    private static ByteWriter no(String why) {
        return new ByteWriter().str("no").str(why);
    }

    private final class Conversation implements AuthDialogue.Channel {
        private final String alias = HexFormat.of().toHexDigits(random.nextLong());
        private final Map<Account, Predicate<byte[]>> challenges = new HashMap<>();
        private @Nullable Account loggedIn;

        @Override
        public byte[] exchange(byte[] request) {
            try {
                return answer(AuthRequest.read(new ByteReader(request))).toByteArray();
            } catch (MapException e) {
                return no("malformed request: " + e.getMessage()).toByteArray();
            }
        }

        private ByteWriter answer(AuthRequest request) {
            return switch (request.command()) {
                case "pwdata" ->
                    registry.find(request.user()).map(this::challenge).orElseGet(() -> no(WRONG_PASSWORD));
                case "pw" -> admit(request, account -> isAnswered(account, request.bytes("phash")), WRONG_PASSWORD);
                case "token" ->
                    admit(
                            request,
                            account -> registry.holds(account, Secret.of(request.bytes("token"))),
                            "the saved token is not known here");
                default -> loggedIn == null ? no("not logged in") : serve(request, loggedIn);
            };
        }

        private ByteWriter serve(AuthRequest request, Account account) {
            return switch (request.command()) {
                case "cookie" ->
                    ok().bytes(tickets.issue(account, alias).cookie().reveal());
                case "logalias" -> dialect.encryption() ? ok().str(alias) : no("sessions are not encrypted here");
                case "mktoken" ->
                    ok().bytes(registry.grant(account, Secret.of(request.bytes("id")))
                            .reveal());
                case "hosts" ->
                    ok(Tto.Pairs.of(ImmutableMap.of(
                            "host", Tto.of(gameServer.getHostString()), "port", Tto.of(gameServer.getPort()))));
                default -> no("unknown command");
            };
        }

        private ByteWriter challenge(Account account) {
            Tto.Items recipe = recipeOf(account);
            byte[] hash = PasswordHash.of(recipe, Secret.of(Account.PASSWORD));
            if (dialect.passwordForm() == Dialect.PasswordForm.SRP) {
                byte[] challenge =
                        Secret.random(AuthDialogue.SECRET_BYTES, random).reveal();
                var verifier = new Srp.Verifier(hash, Secret.random(AuthDialogue.SECRET_BYTES, random), challenge);
                challenges.put(account, verifier::accepts);
                return ok(Tto.of("srp"), recipe, Tto.Bytes.of(verifier.publicNumber()), Tto.Bytes.of(challenge));
            }
            challenges.put(account, answer -> MessageDigest.isEqual(answer, hash));
            ByteWriter reply = dialect.passwordForm() == Dialect.PasswordForm.PREHASH ? ok(Tto.of("prehash")) : ok();
            Tto.writeList(reply, recipe.values());
            return reply;
        }

        /** A challenge is good for one try. */
        private boolean isAnswered(Account account, byte[] answer) {
            Predicate<byte[]> check = challenges.remove(account);
            return check != null && check.test(answer);
        }

        private ByteWriter admit(AuthRequest request, Predicate<Account> proof, String refusal) {
            loggedIn = registry.find(request.user()).filter(proof).orElse(null);
            return loggedIn == null ? no(refusal) : ok().str(loggedIn.name());
        }
    }
}
