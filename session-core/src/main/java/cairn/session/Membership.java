package cairn.session;

import cairn.session.internal.member.AccountSession;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Who is online, who has the screen, and who is selected.
 *
 * <p>The list is also the lock on an account: a member is on it from before its login starts until after its last
 * connection ends, so a failed login cannot leave the account locked.
 */
final class Membership {
    private final Consumer<SessionEvent> events;
    private final List<Member> members = new ArrayList<>();
    private final Set<Member> selection = new LinkedHashSet<>();
    private final Set<Member> fromLoginScreen = new LinkedHashSet<>();

    private Optional<Member> anchor = Optional.empty();
    private Optional<Member> requested = Optional.empty();
    private Optional<String> denial = Optional.empty();

    Membership(Consumer<SessionEvent> events) {
        this.events = events;
    }

    List<Member> all() {
        return List.copyOf(members);
    }

    List<AccountSession> sessions() {
        return members.stream().map(Member::session).toList();
    }

    Stream<Member> living() {
        return members.stream().filter(member -> member.state() != MemberState.DEAD);
    }

    Optional<Member> find(String account) {
        return living().filter(member -> member.account().equalsIgnoreCase(account.strip()))
                .findFirst();
    }

    Member get(String account) {
        return find(account).orElseThrow(() -> new SessionException("no such session: " + account));
    }

    Optional<Member> anchor() {
        return anchor;
    }

    /** Who will have the screen after the next tick. */
    Optional<Member> nextAnchor() {
        return requested;
    }

    Set<Member> selection() {
        return selection;
    }

    Optional<String> denial() {
        return denial;
    }

    void deny(String reason) {
        denial = Optional.of(reason);
    }

    void refuseIfOnline(String account) {
        find(account).ifPresent(member -> {
            throw new SessionException(member.account() + " is already online");
        });
    }

    void add(Member member) {
        if (living().findAny().isEmpty()) {
            request(Optional.of(member));
        }
        members.add(member);
    }

    void addFromLoginScreen(Member member) {
        denial = Optional.empty();
        fromLoginScreen.add(member);
        members.add(member);
    }

    /** The screen and the selection always move together. */
    void request(Optional<Member> member) {
        requested = member;
        selection.clear();
        member.ifPresent(selection::add);
    }

    /** Of all the requests since the last tick only the latest counts, and going away and back is no change. */
    void applyRequest() {
        if (!requested.equals(anchor)) {
            anchor.ifPresent(member -> member.session().setDormant(true));
            anchor = requested;
            anchor.ifPresent(member -> member.session().setDormant(false));
            events.accept(new SessionEvent.AnchorChanged(anchor.map(Member::account)));
        }
    }

    /** Whether the member must let an earlier session of its account finish logging out first. */
    boolean awaitsPredecessor(Member member) {
        return member.state() == MemberState.CONNECTING
                && members.stream()
                        .anyMatch(other -> other.state() == MemberState.DEAD
                                && other.account().equalsIgnoreCase(member.account()));
    }

    /** Takes the screen and the selection from dropped members, and removes those that have finished logging out. */
    void sweep() {
        selection.removeIf(member -> member.state() == MemberState.DEAD);
        if (requested.filter(member -> member.state() == MemberState.DEAD).isPresent()) {
            request(anchor.filter(Membership::isPlaying)
                    .or(() -> living().filter(Membership::isPlaying).findFirst())
                    .or(() -> living().findFirst()));
        }
        for (Member member : all()) {
            member.session().departure().ifPresent(left -> {
                members.remove(member);
                if (left.failed() && (fromLoginScreen.contains(member) || members.isEmpty())) {
                    deny(left.reason());
                }
                fromLoginScreen.remove(member);
                events.accept(left);
            });
        }
    }

    AccountSession.Owner ownerOf(Member member) {
        return new AccountSession.Owner() {
            @Override
            public void claim(String account) {
                if (!member.account().equalsIgnoreCase(account)) {
                    refuseIfOnline(account);
                }
            }

            @Override
            public void joined() {
                events.accept(new SessionEvent.Joined(member.account()));
                if (fromLoginScreen.remove(member) && requested.isEmpty()) {
                    request(Optional.of(member));
                }
            }
        };
    }

    private static boolean isPlaying(Member member) {
        return member.state() == MemberState.PLAYING;
    }
}
