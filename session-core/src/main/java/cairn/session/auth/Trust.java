package cairn.session.auth;

import cairn.mapfile.fault.MapException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/**
 * The certificate authority that identifies a login server. The system's roots play no part, and there is no way to
 * trust everyone. The authority's own dates are not checked: the game's expired in 2022.
 */
public final class Trust {
    private static final String LOGIN_ENTRY = "haven/authsrv.crt";
    private static final String RESOURCES_ENTRY = "haven/ressrv.crt";
    private static final int MAX_CERTIFICATE_BYTES = 1 << 20;

    private final List<Certificate> authorities;

    private Trust(Collection<? extends Certificate> authorities) {
        this.authorities = List.copyOf(authorities);
    }

    public static Trust of(X509Certificate authority) {
        return new Trust(List.of(authority));
    }

    /** Reads a PEM or DER file; a {@link MapException} says what is wrong with one that will not do. */
    public static Trust fromCertificate(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        }
    }

    /** Takes the certificate that the official client trusts from the player's own copy of it. Nothing in it is run. */
    public static Trust fromGameJar(Path jar) {
        return inJar(jar, LOGIN_ENTRY)
                .orElseThrow(
                        () -> new MapException(jar + " is not the game's jar (hafen.jar): it holds no " + LOGIN_ENTRY));
    }

    /** The same for the server of the game's pictures and sounds, if the jar has an authority for that. */
    public static Optional<Trust> ofResourceServer(Path jar) {
        return inJar(jar, RESOURCES_ENTRY);
    }

    private static Optional<Trust> inJar(Path jar, String name) {
        try (var zip = new ZipFile(jar.toFile())) {
            ZipEntry entry = zip.getEntry(name);
            return entry == null ? Optional.empty() : Optional.of(read(zip.getInputStream(entry), name + " in " + jar));
        } catch (ZipException e) {
            throw new MapException(jar + " is not a jar file", e);
        } catch (IOException e) {
            throw MapException.io("read", jar, e);
        }
    }

    private static Trust read(InputStream in, String source) throws IOException {
        var bytes = new ByteArrayInputStream(in.readNBytes(MAX_CERTIFICATE_BYTES));
        try {
            Collection<? extends Certificate> found =
                    CertificateFactory.getInstance("X.509").generateCertificates(withoutByteOrderMark(bytes));
            if (found.isEmpty()) {
                throw new MapException(source + " holds no certificate");
            }
            return new Trust(found);
        } catch (CertificateException e) {
            throw new MapException(source + " is not a certificate in PEM or DER form", e);
        }
    }

    private static InputStream withoutByteOrderMark(InputStream in) throws IOException {
        in.mark(3);
        if (in.read() != 0xef || in.read() != 0xbb || in.read() != 0xbf) {
            in.reset();
        }
        return in;
    }

    /** Verifies a chain against this authority alone. The host's name is for the caller to check. */
    public SSLContext sslContext() {
        try {
            KeyStore anchors = KeyStore.getInstance("PKCS12");
            anchors.load(null, null);
            for (int i = 0; i < authorities.size(); i++) {
                anchors.setCertificateEntry("authority" + i, authorities.get(i));
            }
            TrustManagerFactory verifiers = TrustManagerFactory.getInstance("PKIX");
            verifiers.init(anchors);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, verifiers.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
    }
}
