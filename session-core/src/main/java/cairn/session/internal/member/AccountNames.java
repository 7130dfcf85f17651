package cairn.session.internal.member;

import cairn.mapfile.internal.text.Counts;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableListMultimap;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Sorts accounts, and names any number of them in a few words. */
public final class AccountNames {
    /** Alphabetical in any letter case, with numbers by their value: alt2 comes before alt10. */
    public static final Comparator<String> NATURAL_ORDER = Comparator.comparing(
                    AccountNames::withPaddedNumbers, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Comparator.naturalOrder());

    private static final Pattern NUMBER = Pattern.compile("[0-9]+");

    private AccountNames() {}

    /** One phrase for each distinct reason: the accounts, the joiner, and the reason. */
    public static List<String> groupedByReason(Map<String, String> reasonByAccount, String joiner) {
        return ImmutableListMultimap.copyOf(reasonByAccount.entrySet()).inverse().asMap().entrySet().stream()
                .map(group -> Counts.named(group.getValue()) + joiner + group.getKey())
                .toList();
    }

    private static String withPaddedNumbers(String name) {
        return NUMBER.matcher(name).replaceAll(number -> Strings.padStart(number.group(), 20, '0'));
    }
}
