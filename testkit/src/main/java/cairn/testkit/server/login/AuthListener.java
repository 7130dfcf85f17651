package cairn.testkit.server.login;

import cairn.session.internal.auth.AuthDialogue;
import cairn.session.internal.auth.AuthFrames;
import cairn.session.internal.auth.ObfuscatedSocket;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;
import javax.net.ssl.SSLSocketFactory;

/** The login server's TCP port: TLS, obfuscated or not, with a thread for each connection while it lasts. */
public final class AuthListener implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 128;
    private static final int PATIENCE_MILLIS = 30_000;

    private final ObfuscatedServerSocket listening;
    private final Supplier<SSLSocketFactory> tls;
    private final AuthService auth;
    private final Set<Socket> connections = ConcurrentHashMap.newKeySet();
    private final ThreadFactory threads = new ThreadFactoryBuilder()
            .setNameFormat("cairn-practice-login-%d")
            .setDaemon(true)
            .build();

    public AuthListener(InetSocketAddress address, Supplier<SSLSocketFactory> tls, AuthService auth)
            throws IOException {
        this.listening = new ObfuscatedServerSocket(address);
        this.tls = tls;
        this.auth = auth;
        threads.newThread(this::acceptAll).start();
    }

    public int port() {
        return listening.getLocalPort();
    }

    @Override
    public void close() {
        hangUp(listening);
        connections.forEach(AuthListener::hangUp);
    }

    private void acceptAll() {
        while (!listening.isClosed()) {
            try {
                ObfuscatedSocket socket = listening.accept();
                if (connections.size() < MOST_CONNECTIONS && connections.add(socket) && !listening.isClosed()) {
                    threads.newThread(() -> serve(socket)).start();
                } else {
                    hangUp(socket);
                }
            } catch (IOException e) {
                log(e);
            }
        }
    }

    private void serve(ObfuscatedSocket socket) {
        try (socket) {
            socket.setSoTimeout(PATIENCE_MILLIS);
            socket.setTcpNoDelay(true);
            byte[] plainStart = socket.detect();
            if (plainStart.length > 0 && auth.requiresObfuscation()) {
                return;
            }
            try (Socket secure = tls.get().createSocket(socket, new ByteArrayInputStream(plainStart), true)) {
                AuthDialogue.Channel conversation = auth.converse();
                while (!secure.isClosed()) {
                    byte[] request = AuthFrames.read(secure.getInputStream());
                    AuthFrames.write(secure.getOutputStream(), conversation.exchange(request));
                }
            }
        } catch (IOException e) {
            log(e);
        } finally {
            connections.remove(socket);
        }
    }

    private static void hangUp(Closeable socket) {
        try {
            socket.close();
        } catch (IOException e) {
            log(e);
        }
    }

    /** End of stream is the normal end of a login, so it is not logged. */
    private static void log(IOException ending) {
        if (!(ending instanceof EOFException)) {
            System.getLogger(AuthListener.class.getName()).log(Level.DEBUG, () -> "login connection: " + ending);
        }
    }

    private static final class ObfuscatedServerSocket extends ServerSocket {
        ObfuscatedServerSocket(InetSocketAddress address) throws IOException {
            super(address.getPort(), MOST_CONNECTIONS, address.getAddress());
        }

        @Override
        public ObfuscatedSocket accept() throws IOException {
            var socket = new ObfuscatedSocket();
            implAccept(socket);
            return socket;
        }
    }
}
