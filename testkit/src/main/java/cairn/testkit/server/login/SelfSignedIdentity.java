package cairn.testkit.server.login;

import com.google.common.io.BaseEncoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Date;
import java.util.Locale;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.Extensions;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.TBSCertificate;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;

/**
 * A certificate for the loopback address, which is its own authority. The same random bytes give the same certificate.
 */
public record SelfSignedIdentity(X509Certificate certificate, SSLSocketFactory tls) {
    private static final Instant VALID_FROM = Instant.parse("2000-01-01T00:00:00Z");
    private static final Instant VALID_UNTIL = Instant.parse("2100-01-01T00:00:00Z");
    private static final int PEM_LINE = 64;

    public static SelfSignedIdentity create(InetAddress address, SecureRandom random) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(256, random);
            KeyPair keys = generator.generateKeyPair();
            X509Certificate certificate = sign(describe(keys.getPublic(), address), keys.getPrivate(), random);
            return new SelfSignedIdentity(certificate, serving(certificate, keys.getPrivate()));
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    public String pem() {
        try {
            String body = BaseEncoding.base64().withSeparator("\n", PEM_LINE).encode(certificate.getEncoded());
            return "-----BEGIN CERTIFICATE-----\n" + body + "\n-----END CERTIFICATE-----\n";
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static TBSCertificate describe(PublicKey key, InetAddress address) throws IOException {
        var name = new X500Name("CN=Cairn practice server");
        var hosts = new GeneralNames(new GeneralName[] {
            new GeneralName(GeneralName.iPAddress, address.getHostAddress()),
            new GeneralName(GeneralName.dNSName, "localhost")
        });

        var fields = new V3TBSCertificateGenerator();
        fields.setSerialNumber(new ASN1Integer(BigInteger.ONE));
        fields.setSignature(new AlgorithmIdentifier(X9ObjectIdentifiers.ecdsa_with_SHA256));
        fields.setIssuer(name);
        fields.setSubject(name);
        fields.setStartDate(new Time(Date.from(VALID_FROM), Locale.ROOT));
        fields.setEndDate(new Time(Date.from(VALID_UNTIL), Locale.ROOT));
        fields.setSubjectPublicKeyInfo(SubjectPublicKeyInfo.getInstance(key.getEncoded()));
        fields.setExtensions(new Extensions(Extension.create(Extension.subjectAlternativeName, false, hosts)));
        return fields.generateTBSCertificate();
    }

    private static X509Certificate sign(TBSCertificate fields, PrivateKey key, SecureRandom random)
            throws GeneralSecurityException, IOException {
        Signature signature = Signature.getInstance("SHA256withECDSA");
        signature.initSign(key, random);
        signature.update(fields.getEncoded());
        var signed = new DERSequence(
                new ASN1Encodable[] {fields, fields.getSignature(), new DERBitString(signature.sign())});
        return (X509Certificate) CertificateFactory.getInstance("X.509")
                .generateCertificate(new ByteArrayInputStream(signed.getEncoded()));
    }

    /** JKS, since a PKCS12 store would stretch its password, and no trust managers, which would load the system's roots. */
    private static SSLSocketFactory serving(X509Certificate certificate, PrivateKey key)
            throws GeneralSecurityException, IOException {
        var noPassword = new char[0];
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        store.setKeyEntry("server", key, noPassword, new Certificate[] {certificate});
        KeyManagerFactory keys = KeyManagerFactory.getInstance("SunX509");
        keys.init(store, noPassword);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), new TrustManager[0], null);
        return context.getSocketFactory();
    }
}
