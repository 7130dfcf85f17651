package cairn.tools.web;

import cairn.mapfile.GridEntry;
import cairn.mapfile.share.SharedView;
import cairn.tools.web.SiteFolder.Data;
import cairn.tools.web.TilePlan.PlannedBlock;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The grids' ids, which links are made of. Each is listed twice, as {@code [segment, x, y]}: with its block, for making a
 * link to a spot, and in a shard chosen by its hash, for following one.
 */
final class GridIndex {
    private static final int IDS_A_SHARD = 512;

    private final SiteFolder folder;
    private final int shards;
    private final boolean fromScratch;
    private final Map<Block, SortedMap<String, JsonElement>> lists = new HashMap<>();
    private final Map<Integer, SortedMap<String, JsonElement>> changedShards = new HashMap<>();
    private final List<String> paths = new ArrayList<>();
    private boolean isSound = true;

    /** @param fromScratch whether the plan opens every block, so that the folder's shards need not be read */
    GridIndex(SiteFolder folder, SharedView view, TilePlan plan, int shards, boolean fromScratch) {
        this.folder = folder;
        this.shards = shards;
        this.fromScratch = fromScratch;
        for (int shard = 0; shard < shards && fromScratch; shard++) {
            changedShards.put(shard, new TreeMap<>());
        }
        for (PlannedBlock planned : plan.opened()) {
            if (planned.block().level() == 0) {
                update(planned, view.entries(planned.block().cell()));
            }
        }
    }

    /** A power of two, so that it seldom changes. */
    static int shardsFor(long grids) {
        return Integer.highestOneBit((int) (2 * (grids / IDS_A_SHARD) + 1));
    }

    private void update(PlannedBlock planned, List<GridEntry> entries) {
        SortedMap<String, JsonElement> list = new TreeMap<>();
        for (GridEntry entry : entries) {
            JsonArray at = new JsonArray(3);
            at.add(entry.at().segment().value());
            at.add(entry.at().x());
            at.add(entry.at().y());
            list.put(entry.id().toString(), at);
        }
        lists.put(planned.block(), list);
        Map<String, JsonElement> old = fromScratch || planned.old().isEmpty()
                ? Map.of()
                : read(planned.block().gridsPath());
        isSound &= list.entrySet().containsAll(old.entrySet());
        list.forEach((id, at) -> {
            if (!old.containsKey(id)) {
                changedShards
                        .computeIfAbsent(shardOf(id), shard -> new TreeMap<>(read(pathOf(shard))))
                        .put(id, at);
            }
        });
    }

    private Map<String, JsonElement> read(String path) {
        Optional<JsonObject> found = folder.readData(path, JsonObject.class).map(Data::value);
        isSound &= found.isPresent();
        return found.map(JsonObject::asMap).orElse(Map.of());
    }

    /** The page's script computes the same. */
    private int shardOf(String id) {
        return Math.floorMod(id.hashCode(), shards);
    }

    private static String pathOf(int shard) {
        return SiteFolder.TILES + "/index/ids-" + shard + ".js";
    }

    /** False if a grid has gone or moved, or a file is damaged: then only a run from scratch gets the shards right. */
    boolean isSound() {
        return isSound;
    }

    /** Returns the version. */
    String writeList(Block block) {
        paths.add(block.gridsPath());
        return folder.writeData(block.gridsPath(), lists.getOrDefault(block, new TreeMap<>()));
    }

    void writeShards() {
        changedShards.forEach((shard, ids) -> {
            paths.add(pathOf(shard));
            folder.writeData(pathOf(shard), ids);
        });
    }

    /** All that has been written. */
    List<String> paths() {
        return paths;
    }
}
