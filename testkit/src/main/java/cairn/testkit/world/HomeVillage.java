package cairn.testkit.world;

import cairn.mapfile.coord.SegmentTile;
import cairn.testkit.world.Scenery.Pose;
import java.util.ArrayList;
import java.util.List;

/** What stands in the village in the middle of a generated world: one of everything that a traveller meets. */
final class HomeVillage {
    private static final String ARCH = "gfx/terobjs/arch/";

    /** How far the palisade is from the crossroads. */
    private static final int WALL = 21;

    private final SegmentTile crossroads;

    HomeVillage(SegmentTile crossroads) {
        this.crossroads = crossroads;
    }

    /** The log cabin first. The great hall stands outside the palisade. */
    List<Scenery> buildings() {
        return List.of(
                place(ARCH + "logcabin", -7, -7, Pose.SOUTH),
                place(ARCH + "timberhouse", 8, -8, Pose.WEST),
                place(ARCH + "stonestead", -10, 10, Pose.NORTH),
                place(ARCH + "stonetower", -15, -15, Pose.EAST),
                place(ARCH + "windmill", 16, -16, Pose.EAST),
                place(ARCH + "greathall", 32, -12, Pose.SOUTH));
    }

    /** South of the gate that is shut, so that the short way there is not the open one. */
    SegmentTile mineSite() {
        return crossroads.plus(-8, WALL + 9);
    }

    List<Scenery> fittings() {
        List<Scenery> fittings = new ArrayList<>(List.of(
                place("gfx/terobjs/villageidol", 3, -3, Pose.SOUTH),
                place("gfx/terobjs/pow", -3, 3, Pose.EAST),
                place("gfx/terobjs/vehicle/cart", 15, -4, new Pose(0, 0, 0.4)),
                place("gfx/kritter/horse/stallion", -WALL - 3, -8, Pose.SOUTH)));
        fittings.addAll(palisade());
        return fittings;
    }

    /** Whether a tile is inside the palisade or just outside it. */
    boolean covers(SegmentTile tile) {
        return Math.max(Math.abs(tile.x() - crossroads.x()), Math.abs(tile.y() - crossroads.y())) <= WALL + 3;
    }

    /** The west and east gates are open, and the south one is shut. */
    private List<Scenery> palisade() {
        List<Scenery> palisade = new ArrayList<>(List.of(
                place(ARCH + "palisadebiggate", -WALL, 0, Pose.EAST).opened(),
                // A plain gate is two tiles wide, so its centre is on the edge between them.
                place(ARCH + "palisadegate", WALL, 0, new Pose(0, -0.5, 0)).opened(),
                place(ARCH + "palisadegate", 0, WALL, new Pose(-0.5, 0, Math.PI / 2))));
        for (int along = -WALL; along <= WALL; along++) {
            boolean post = Math.abs(along) == WALL;
            String piece = ARCH + (post ? "palisadecp" : "palisadeseg");
            boolean inPlainGate = along == -1 || along == 0;
            palisade.add(place(piece, along, -WALL, Pose.SOUTH));
            if (!inPlainGate) {
                palisade.add(place(piece, along, WALL, Pose.SOUTH));
            }
            if (!post && !inPlainGate) {
                palisade.add(place(piece, WALL, along, Pose.EAST));
            }
            if (!post && Math.abs(along) > 1) {
                palisade.add(place(piece, -WALL, along, Pose.EAST));
            }
        }
        return palisade;
    }

    private Scenery place(String resource, int east, int south, Pose pose) {
        return Scenery.of(resource, crossroads.plus(east, south), pose);
    }
}
