package cairn.testkit.server.login;

/** Which logins and handshakes a server takes. */
public interface LoginPolicy {
    boolean encryption();

    boolean disguiseOnly();

    int oldestProtocol();

    /** Whether a password is proved by SRP. If not, its hash is sent. */
    boolean usesSrp();

    /** Whether a request for a password's hash names its form, which the oldest servers did not. */
    boolean namesPrehash();
}
