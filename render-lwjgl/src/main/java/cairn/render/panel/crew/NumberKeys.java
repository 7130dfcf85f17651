package cairn.render.panel.crew;

import cairn.render.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which account each of the keys 1 to 9 goes to. An account keeps its number while offline, and between runs. */
public final class NumberKeys {
    static final int COUNT = 9;

    private final Settings settings;
    private final String setting;

    /** By key, from 0. A free key has the empty string. */
    private final List<String> holders = new ArrayList<>();

    public NumberKeys(Settings settings, String prefix) {
        this.settings = settings;
        this.setting = prefix + "keys";
        Stream.concat(settings.list(setting).stream(), Stream.generate(() -> ""))
                .limit(COUNT)
                .forEach(holders::add);
    }

    /** Empty for a free key. */
    Optional<String> holder(int key) {
        return Optional.of(holders.get(key)).filter(account -> !account.isEmpty());
    }

    /** {@link #COUNT} for an account with no key, which so sorts last. */
    int keyOf(String account) {
        return IntStream.range(0, COUNT)
                .filter(key -> holders.get(key).equalsIgnoreCase(account))
                .findFirst()
                .orElse(COUNT);
    }

    boolean hasFree() {
        return holders.contains("");
    }

    /** Gives the lowest free key, if there is one, to an account that has none. */
    void offer(String account) {
        int free = holders.indexOf("");
        if (free >= 0 && keyOf(account) == COUNT) {
            assign(account, free);
        }
    }

    /** Whoever held the key gets the account's old one, or none. */
    void assign(String account, int key) {
        int old = keyOf(account);
        String previous = holders.set(key, account);
        if (old < COUNT) {
            holders.set(old, previous);
        }
        settings.putList(setting, holders);
    }

    /** Frees the account's key. */
    public void release(String account) {
        int key = keyOf(account);
        if (key < COUNT) {
            holders.set(key, "");
            settings.putList(setting, holders);
        }
    }
}
