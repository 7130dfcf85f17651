package cairn.tools.web;

import static cairn.mapfile.query.Landscape.GRASS;
import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.MapFile;
import cairn.mapfile.fault.MapException;
import cairn.mapfile.query.Landscape;
import cairn.mapfile.share.Sharing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SiteWatcherTest {
    @Test
    @Timeout(60)
    void followsAnotherWritersChangeThroughAFailedUpdate(@TempDir Path folder) {
        Path site = folder.resolve("site");
        List<String> messages = new ArrayList<>();
        try (MapFile writer = new Landscape().grid(0, 0, GRASS).addTo(MapFile.openOrCreate(folder.resolve("map")));
                MapFile watched = MapFile.open(folder.resolve("map"))) {
            WebSite.Result first = WebSiteTest.write(watched, Sharing.DEFAULT, site);
            new Landscape().square(0, 1, GRASS).addTo(writer);

            SiteWatcher watcher = new SiteWatcher(
                    watched,
                    first,
                    progress -> {
                        if (messages.isEmpty()) {
                            throw new MapException("the disk is full");
                        }
                        return WebSiteTest.write(watched, Sharing.DEFAULT, site);
                    },
                    messages::add);

            assertThat(watcher.runUntil(() -> messages.size() == 2).grids()).isEqualTo(4);
            assertThat(messages)
                    .containsExactly("the site is not current: the disk is full", "updated: 4 grids, 0 markers");
        }
    }
}
