package cairn.testkit.server.login;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.internal.auth.AuthDialogue;
import cairn.session.internal.auth.PasswordHash;
import cairn.session.internal.auth.Srp;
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
public final class AuthService {
    private static final int SALT_BYTES = 16;
    private static final String WRONG_PASSWORD = "wrong user name or password";

    private final AccountRegistry registry;
    private final CookieStore cookies;
    private final InetSocketAddress gameServer;
    private final LoginPolicy policy;
    private final RandomGenerator random;

    public AuthService(
            AccountRegistry registry,
            CookieStore cookies,
            InetSocketAddress gameServer,
            LoginPolicy policy,
            RandomGenerator random) {
        this.registry = registry;
        this.cookies = cookies;
        this.gameServer = gameServer;
        this.policy = policy;
        this.random = random;
    }

    public boolean requiresObfuscation() {
        return policy.disguiseOnly();
    }

    public AuthDialogue.Channel converse() {
        return new Conversation();
    }

    /** The accounts take turns at the four password hashes, each with its lowest work factor. */
    private Tto.Items recipeOf(String account) {
        Tto salt = Tto.Bytes.of(Secret.random(SALT_BYTES, random).reveal());
        return switch (registry.names().indexOf(account) % 4) {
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
        private final Map<String, Predicate<byte[]>> challenges = new HashMap<>();
        private @Nullable String loggedIn;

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

        private ByteWriter serve(AuthRequest request, String account) {
            return switch (request.command()) {
                case "cookie" ->
                    ok().bytes(cookies.issue(account, alias).cookie().reveal());
                case "logalias" -> policy.encryption() ? ok().str(alias) : no("sessions are not encrypted here");
                case "mktoken" ->
                    ok().bytes(registry.grant(account, Secret.of(request.bytes("id")))
                            .reveal());
                case "hosts" ->
                    ok(Tto.Pairs.of(ImmutableMap.of(
                            "host", Tto.of(gameServer.getHostString()), "port", Tto.of(gameServer.getPort()))));
                default -> no("unknown command");
            };
        }

        private ByteWriter challenge(String account) {
            Tto.Items recipe = recipeOf(account);
            byte[] hash = PasswordHash.of(recipe, Secret.of(AccountRegistry.PASSWORD));
            if (policy.usesSrp()) {
                byte[] challenge =
                        Secret.random(AuthDialogue.SECRET_BYTES, random).reveal();
                var verifier = new Srp.Verifier(hash, Secret.random(AuthDialogue.SECRET_BYTES, random), challenge);
                challenges.put(account, verifier::accepts);
                return ok(Tto.of("srp"), recipe, Tto.Bytes.of(verifier.publicNumber()), Tto.Bytes.of(challenge));
            }
            challenges.put(account, answer -> MessageDigest.isEqual(answer, hash));
            ByteWriter reply = policy.namesPrehash() ? ok(Tto.of("prehash")) : ok();
            Tto.writeList(reply, recipe.values());
            return reply;
        }

        /** A challenge is good for one try. */
        private boolean isAnswered(String account, byte[] answer) {
            Predicate<byte[]> check = challenges.remove(account);
            return check != null && check.test(answer);
        }

        private ByteWriter admit(AuthRequest request, Predicate<String> proof, String refusal) {
            loggedIn = registry.find(request.user()).filter(proof).orElse(null);
            return loggedIn == null ? no(refusal) : ok().str(loggedIn);
        }
    }
}
