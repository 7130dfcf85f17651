package cairn.app.loop;

import cairn.render.panel.TextPanels;
import cairn.render.ui.Notifier;
import cairn.session.Member;
import cairn.session.Sessions;
import cairn.tools.upload.CharacterPosition;
import cairn.tools.village.PlayJobs;
import java.util.List;
import java.util.Optional;

/** Shows how syncing and uploading stand, and tells them where the characters are. */
public record VillageStatus(PlayJobs jobs, Sessions sessions, TextPanels panels, Notifier notifier) {
    void tick() {
        List<String> lines = jobs.status();
        if (!lines.isEmpty()) {
            panels.show("Village", lines);
        }
        jobs.nextWarning().ifPresent(notifier::warn);
        jobs.showPositions(() -> sessions.members().stream()
                .flatMap(member -> positionOf(member).stream())
                .toList());
    }

    private static Optional<CharacterPosition> positionOf(Member member) {
        return member.location()
                .flatMap(tile -> member.objectId()
                        .map(id -> new CharacterPosition(
                                id,
                                member.character().orElseThrow(),
                                member.map().orElseThrow(),
                                tile)));
    }
}
