package cairn.session.internal.auth;

import cairn.session.auth.Trust;
import cairn.session.protocol.Credentials;
import cairn.session.protocol.Login;
import cairn.session.protocol.LoginException;
import cairn.session.protocol.LoginException.Reason;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.net.InetAddresses;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.security.SignatureException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** An authentication server as a client reaches it. Logging in blocks; several threads may do it at once. */
public final class AuthClient {
    private static final int CONNECT_MILLIS = 5_000;
    private static final int REPLY_MILLIS = 20_000;

    private final String host;
    private final int port;
    private final Supplier<SSLSocketFactory> tls;
    private final RandomGenerator random;

    public AuthClient(String host, int port, Trust trust, RandomGenerator random) {
        this.host = host;
        this.port = port;
        this.tls = Suppliers.memoize(() -> trust.sslContext().getSocketFactory());
        this.random = random;
    }

    /** Throws {@link LoginException} if it does not succeed. */
    public Login logIn(Credentials credentials) {
        try (SSLSocket socket = connect()) {
            AuthDialogue.Channel channel = request -> {
                AuthFrames.write(socket.getOutputStream(), request);
                return AuthFrames.read(socket.getInputStream());
            };
            return new AuthDialogue(channel, new HostPolicy(host, socket.getInetAddress()), random).logIn(credentials);
        } catch (IOException e) {
            throw explain(List.of(e));
        }
    }

    private SSLSocket connect() throws UnknownHostException {
        InetAddress[] addresses = InetAddress.getAllByName(host);
        var failures = new ArrayList<IOException>();
        for (boolean obfuscated : new boolean[] {false, true}) {
            for (InetAddress address : addresses) {
                try {
                    return connect(address, obfuscated);
                } catch (IOException e) {
                    failures.add(e);
                }
            }
        }
        throw explain(failures);
    }

    private SSLSocket connect(InetAddress address, boolean obfuscated) throws IOException {
        var socket = new ObfuscatedSocket();
        try {
            socket.connect(new InetSocketAddress(address, port), CONNECT_MILLIS);
            socket.setSoTimeout(REPLY_MILLIS);
            socket.setTcpNoDelay(true);
            if (obfuscated) {
                socket.obfuscate();
            }
            return secure((SSLSocket) tls.get().createSocket(socket, host, port, true));
        } catch (IOException | RuntimeException e) {
            socket.close();
            throw e;
        }
    }

    private SSLSocket secure(SSLSocket socket) throws IOException {
        if (!InetAddresses.isInetAddress(host)) {
            SSLParameters parameters = socket.getSSLParameters();
            parameters.setServerNames(List.of(new SNIHostName(host)));
            socket.setSSLParameters(parameters);
        }
        socket.startHandshake();
        try {
            CertificateNames.requireName((X509Certificate) socket.getSession().getPeerCertificates()[0], host);
            return socket;
        } catch (CertificateException e) {
            var unverified = new SSLPeerUnverifiedException(e.getMessage());
            unverified.initCause(e);
            throw unverified;
        }
    }

    private static String inPlainWords(Throwable distrust) {
        if (distrust instanceof CertPathBuilderException || distrust instanceof SignatureException) {
            return "the authority that Cairn was given did not sign it";
        }
        if (distrust instanceof CertificateExpiredException || distrust instanceof CertificateNotYetValidException) {
            return "it is out of date, or this computer's clock is wrong";
        }
        return String.valueOf(distrust.getMessage());
    }

    private LoginException explain(List<IOException> failures) {
        String server = host + " port " + port;
        for (IOException failure : failures) {
            if (Throwables.getCausalChain(failure).stream().anyMatch(CertificateException.class::isInstance)) {
                String why = inPlainWords(Throwables.getRootCause(failure));
                return new LoginException(
                        Reason.UNTRUSTED, "the certificate of " + server + " is not trusted: " + why, failure);
            }
        }
        IOException first = failures.get(0);
        String why = first instanceof UnknownHostException
                ? "no such host"
                : first instanceof EOFException ? "it hung up" : first.getMessage();
        return new LoginException(Reason.UNREACHABLE, "cannot reach the login server " + server + ": " + why, first);
    }
}
