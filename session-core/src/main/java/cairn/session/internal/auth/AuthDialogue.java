package cairn.session.internal.auth;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.binary.ByteReader;
import cairn.mapfile.internal.binary.ByteWriter;
import cairn.mapfile.internal.binary.Tto;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Login;
import cairn.session.protocol.LoginException;
import cairn.session.protocol.LoginException.Reason;
import cairn.session.protocol.Secret;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The requests that make up a login, over any channel that answers them. */
public final class AuthDialogue {
    public static final int SECRET_BYTES = 32;
    private static final int DEFAULT_GAME_PORT = 1870;
    private static final int MAX_HOSTS = 16;
    private static final int MAX_USER_LENGTH = 256;

    @FunctionalInterface
    public interface Channel {
        /** Sends one frame and returns the reply, both without their lengths. */
        byte[] exchange(byte[] request) throws IOException;
    }

    private final Channel channel;
    private final HostPolicy hosts;
    private final RandomGenerator random;

    public AuthDialogue(Channel channel, HostPolicy hosts, RandomGenerator random) {
        this.channel = channel;
        this.hosts = hosts;
        this.random = random;
    }

    /** Throws {@link LoginException} if the server says no, or makes no sense. */
    public Login logIn(Credentials credentials) throws IOException {
        if (!canBeName(credentials.user())) {
            throw new LoginException(Reason.REFUSED, "that cannot be an account's name");
        }
        try {
            String account = identify(credentials);
            if (!canBeName(account)) {
                throw new MapException("the name that it gives the account cannot be one");
            }
            Secret cookie = Secret.of(demand("cookie", Map.of()).bytes(SECRET_BYTES));
            Optional<String> alias = ask("logalias", Map.of()).map(ByteReader::str);
            Optional<Secret> token = requestToken(credentials);
            return new Login(account, token, cookie, alias, gameServers());
        } catch (MapException e) {
            throw new LoginException(Reason.UNSUPPORTED, "cannot follow the login server: " + e.getMessage(), e);
        }
    }

    private static boolean canBeName(String name) {
        return !name.isBlank()
                && name.length() <= MAX_USER_LENGTH
                && name.chars().noneMatch(Character::isISOControl);
    }

    private String identify(Credentials credentials) throws IOException {
        Tto user = Tto.of(credentials.user());
        if (credentials instanceof Credentials.Token token) {
            return demand("token", ImmutableMap.of("user", user, "token", bytes(token.token())))
                    .str();
        }
        var form = new Tto.Items(Tto.readList(demand("pwdata", Map.of("user", user))));
        byte[] answer = answer(form, ((Credentials.Password) credentials).password());
        return demand("pw", ImmutableMap.of("user", user, "phash", Tto.Bytes.of(answer)))
                .str();
    }

    private byte[] answer(Tto.Items form, Secret password) {
        return switch (form.get(0).asText()) {
            case "srp" ->
                Srp.answer(
                        PasswordHash.of(form.get(1).as(Tto.Items.class), password),
                        form.get(2).as(Tto.Bytes.class).toArray(),
                        form.get(3).as(Tto.Bytes.class).toArray(),
                        Secret.random(SECRET_BYTES, random));
            case "prehash" ->
                PasswordHash.of(
                        new Tto.Items(form.values().subList(1, form.values().size())), password);
            default -> PasswordHash.of(form, password);
        };
    }

    /** A server that will not issue a token has still logged the player in. */
    private Optional<Secret> requestToken(Credentials credentials) throws IOException {
        if (!(credentials instanceof Credentials.Password password)
                || password.rememberOn().isEmpty()) {
            return Optional.empty();
        }
        Credentials.Device device = password.rememberOn().get();
        return ask("mktoken", ImmutableMap.of("id", bytes(device.id()), "desc", Tto.of(device.description())))
                .map(reply -> Secret.of(reply.bytes(SECRET_BYTES)));
    }

    private List<InetSocketAddress> gameServers() throws IOException {
        List<Tto> listed = ask("hosts", Map.of()).map(Tto::readList).orElse(List.of());
        List<InetSocketAddress> servers = (listed.isEmpty() ? List.<Tto>of(Tto.Pairs.of(Map.of())) : listed)
                .stream()
                        .limit(MAX_HOSTS)
                        .flatMap(entry -> addresses(entry.as(Tto.Pairs.class)))
                        .distinct()
                        .sorted(Comparator.comparing(
                                server -> !server.getAddress().equals(hosts.address())))
                        .toList();
        if (servers.isEmpty() && hosts.address().isLoopbackAddress()) {
            throw new LoginException(
                    Reason.UNSUPPORTED, "a login server on this computer may only name game servers on it too");
        }
        if (servers.isEmpty()) {
            throw new LoginException(Reason.UNREACHABLE, "none of the login server's game servers can be found");
        }
        return servers;
    }

    private Stream<InetSocketAddress> addresses(Tto.Pairs entry) {
        String host =
                entry.get("host").isNil() ? hosts.name() : entry.get("host").asText();
        long port = entry.get("port").isNil()
                ? DEFAULT_GAME_PORT
                : entry.get("port").asLong();
        if (port <= 0 || port > 0xffff) {
            throw new MapException("it names the port " + port);
        }
        return hosts.resolve(host).stream().map(address -> new InetSocketAddress(address, (int) port));
    }

    /** The fields after {@code ok}; any other status ends the login. */
    private ByteReader demand(String command, Map<String, Tto> arguments) throws IOException {
        ByteReader reply = exchange(command, arguments);
        return switch (reply.str()) {
            case "ok" -> reply;
            case "no" -> throw new LoginException(Reason.REFUSED, reply.str());
            default -> throw new MapException("its answer to " + command + " is neither yes nor no");
        };
    }

    private Optional<ByteReader> ask(String command, Map<String, Tto> arguments) throws IOException {
        ByteReader reply = exchange(command, arguments);
        return reply.str().equals("ok") ? Optional.of(reply) : Optional.empty();
    }

    private ByteReader exchange(String command, Map<String, Tto> arguments) throws IOException {
        ByteWriter request = new ByteWriter().str(command + "*");
        arguments.forEach((key, value) -> value.writeTo(request.str(key)));
        return new ByteReader(channel.exchange(request.toByteArray()));
    }

    private static Tto bytes(Secret secret) {
        return Tto.Bytes.of(secret.reveal());
    }
}
