package cairn.session;

import cairn.mapfile.coord.SegmentTile;
import cairn.mapfile.internal.text.Counts;
import java.util.Optional;

/** A member in words, as the console lists it. */
final class StatusLines {
    private StatusLines() {}

    static String progress(Member member) {
        return line(
                member,
                member.state() == MemberState.PLAYING
                        ? member.character().filter(name -> !name.isEmpty()).orElse("a new character") + ", "
                                + Counts.plain(member.gridCount(), "grid")
                                + (member.isLinkQuiet() ? ", not answering" : "")
                        : member.state().toString());
    }

    static String whereabouts(Member member) {
        Optional<SegmentTile> location = member.location();
        if (location.isEmpty()) {
            return member.account() + ": no proved base";
        }
        SegmentTile here = location.get();
        SegmentTile origin = member.base().orElseThrow().origin().corner();
        return line(
                member,
                "segment " + here.segment() + ", tile " + pair(here) + ", base " + pair(origin) + " proved, "
                        + describe(member.offset()));
    }

    private static String describe(Offset offset) {
        return offset instanceof Offset.Grids grids
                ? "offset (" + grids.x() + ", " + grids.y() + ") grids"
                : "no offset: " + ((Offset.Refusal) offset).reason();
    }

    private static String line(Member member, String status) {
        return member.account() + ": " + status + (member.isDormant() ? "" : " (on screen)");
    }

    private static String pair(SegmentTile tile) {
        return "(" + tile.x() + ", " + tile.y() + ")";
    }
}
