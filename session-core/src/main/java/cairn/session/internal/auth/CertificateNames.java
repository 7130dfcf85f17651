package cairn.session.internal.auth;

import com.google.common.net.InetAddresses;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;

/** Checks that a login server's certificate was issued for the host that was dialled. */
final class CertificateNames {
    private static final int DNS_NAME = 2;
    private static final int IP_ADDRESS = 7;

    private CertificateNames() {}

    /** Stricter than the JDK's check: the exact host, with no wildcard and no fallback to the common name. */
    static void requireName(X509Certificate certificate, String host) throws CertificateException {
        Collection<List<?>> names = certificate.getSubjectAlternativeNames();
        if (names == null
                || names.stream()
                        .noneMatch(
                                name -> isNameOf(host, name.get(0), name.get(1).toString()))) {
            throw new CertificateException("it was issued for another host");
        }
    }

    private static boolean isNameOf(String host, Object kind, String name) {
        if (!InetAddresses.isInetAddress(host)) {
            return kind.equals(DNS_NAME) && name.equalsIgnoreCase(host);
        }
        return kind.equals(IP_ADDRESS)
                && InetAddresses.isInetAddress(name)
                && InetAddresses.forString(name).equals(InetAddresses.forString(host));
    }
}
