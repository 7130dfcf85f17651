package cairn.testkit.server;

import cairn.session.internal.wire.Handshake;
import cairn.testkit.server.login.LoginPolicy;

/**
 * The ways in which a real server might differ, for trying a client against each.
 *
 * @param encryption whether encrypted sessions are taken, besides plain ones
 * @param disguiseOnly whether the login server hangs up on TLS that is not obfuscated, as a network filter would
 * @param oldestProtocol a client with a lower number is too old
 */
public record Dialect(boolean encryption, boolean disguiseOnly, PasswordForm passwordForm, int oldestProtocol)
        implements LoginPolicy {
    public static final Dialect DEFAULT = new Dialect(true, false, PasswordForm.SRP, Handshake.CURRENT_VERSION);

    /** How a password is asked for. In all but the first, its hash is sent. */
    public enum PasswordForm {
        SRP,
        PREHASH,
        OLDEST
    }

    @Override
    public boolean usesSrp() {
        return passwordForm == PasswordForm.SRP;
    }

    @Override
    public boolean namesPrehash() {
        return passwordForm == PasswordForm.PREHASH;
    }

    public Dialect withEncryption(boolean taken) {
        return new Dialect(taken, disguiseOnly, passwordForm, oldestProtocol);
    }

    public Dialect withDisguiseOnly(boolean only) {
        return new Dialect(encryption, only, passwordForm, oldestProtocol);
    }

    public Dialect withPasswordForm(PasswordForm form) {
        return new Dialect(encryption, disguiseOnly, form, oldestProtocol);
    }

    public Dialect withOldestProtocol(int version) {
        return new Dialect(encryption, disguiseOnly, passwordForm, version);
    }
}
