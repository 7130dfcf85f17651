package cairn.testkit.world;

import java.util.List;

/** A door that is a mesh of its building, at an offset in world units which turns with the building. */
public record BuildingDoor(int x, int y, int mesh) {
    /** The main door first. Empty for anything that takes a click on any part of it. */
    public static List<BuildingDoor> of(String resource) {
        return switch (resource) {
            case "gfx/terobjs/arch/logcabin" -> only(22, 0);
            case "gfx/terobjs/arch/timberhouse" -> only(33, 0);
            case "gfx/terobjs/arch/stonetower" -> only(36, 0);
            case "gfx/terobjs/arch/stonestead" -> only(44, 0);
            case "gfx/terobjs/arch/windmill" -> only(0, 28);
            case "gfx/terobjs/arch/greathall" -> three(77, 28);
            case "gfx/terobjs/arch/greathall-door" -> three(0, 30);
            default -> List.of();
        };
    }

    private static List<BuildingDoor> only(int x, int y) {
        return List.of(new BuildingDoor(x, y, 16));
    }

    private static List<BuildingDoor> three(int x, int apart) {
        return List.of(new BuildingDoor(x, 0, 17), new BuildingDoor(x, apart, 16), new BuildingDoor(x, -apart, 18));
    }
}
