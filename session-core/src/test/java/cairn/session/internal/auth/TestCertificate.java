package cairn.session.internal.auth;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Base64;
import java.util.Date;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** A certificate and its key. */
record TestCertificate(X509Certificate certificate, PrivateKey key) {
    static final Instant PAST = Instant.parse("2022-09-18T00:00:00Z");
    static final Instant FUTURE = Instant.parse("2118-01-01T00:00:00Z");
    private static final X500Name AUTHORITY = new X500Name("CN=Test authority");

    /** Expired, like the game's. All have the same name. */
    static TestCertificate authority() throws Exception {
        KeyPair keys = newKeys();
        JcaX509v3CertificateBuilder fields = describe(AUTHORITY, keys, PAST);
        fields.addExtension(Extension.basicConstraints, true, new BasicConstraints(true));
        return new TestCertificate(sign(fields, keys.getPrivate()), keys.getPrivate());
    }

    /** Its common name is always {@code localhost}. */
    TestCertificate issue(Instant expiry, GeneralName... hosts) throws Exception {
        KeyPair keys = newKeys();
        JcaX509v3CertificateBuilder fields = describe(new X500Name("CN=localhost"), keys, expiry);
        if (hosts.length > 0) {
            fields.addExtension(Extension.subjectAlternativeName, false, new GeneralNames(hosts));
        }
        return new TestCertificate(sign(fields, key), keys.getPrivate());
    }

    SSLContext serving() throws Exception {
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        store.setKeyEntry("server", key, new char[0], new Certificate[] {certificate});
        KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
        keys.init(store, new char[0]);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), new TrustManager[0], null);
        return context;
    }

    String pem() throws Exception {
        return "-----BEGIN CERTIFICATE-----\r\n" + Base64.getMimeEncoder().encodeToString(certificate.getEncoded())
                + "\r\n-----END CERTIFICATE-----\r\n";
    }

    private static KeyPair newKeys() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(256);
        return generator.generateKeyPair();
    }

    private static JcaX509v3CertificateBuilder describe(X500Name subject, KeyPair keys, Instant expiry) {
        return new JcaX509v3CertificateBuilder(
                AUTHORITY, BigInteger.ONE, Date.from(Instant.EPOCH), Date.from(expiry), subject, keys.getPublic());
    }

    private static X509Certificate sign(JcaX509v3CertificateBuilder fields, PrivateKey key) throws Exception {
        return new JcaX509CertificateConverter()
                .getCertificate(fields.build(new JcaContentSignerBuilder("SHA256withECDSA").build(key)));
    }
}
