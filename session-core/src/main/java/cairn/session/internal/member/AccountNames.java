package cairn.session.internal.member;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableListMultimap;
import java.util.ArrayList;
import java.util.Collection;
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
    private static final int NAMED = 3;

    private AccountNames() {}

    /** Such as "ann", "ann, bob and cat" or "ann, bob and 9 others". */
    static String of(Collection<String> accounts) {
        List<String> names = new ArrayList<>(accounts);
        if (names.size() > NAMED) {
            names = List.of(names.get(0), names.get(1), names.size() - 2 + " others");
        }
        String last = names.get(names.size() - 1);
        return names.size() == 1 ? last : String.join(", ", names.subList(0, names.size() - 1)) + " and " + last;
    }

    /** One phrase for each distinct reason: the accounts, the joiner, and the reason. */
    public static List<String> groupedByReason(Map<String, String> reasonByAccount, String joiner) {
        return ImmutableListMultimap.copyOf(reasonByAccount.entrySet()).inverse().asMap().entrySet().stream()
                .map(group -> of(group.getValue()) + joiner + group.getKey())
                .toList();
    }

    private static String withPaddedNumbers(String name) {
        return NUMBER.matcher(name).replaceAll(number -> Strings.padStart(number.group(), 20, '0'));
    }
}
