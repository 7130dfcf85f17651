package cairn.testkit.server.rules;

import java.util.List;

/** A character's health, stamina and energy, each from 0 to 100, and the speeds that they allow. Nobody dies. */
public final class Vitals {
    public static final int FULL = 100;

    /** Crawl, walk, run and sprint, in tiles a second. */
    private static final List<Double> PACES = List.of(1.5, 3.0, 4.5, 6.0);

    private static final int RUN = 2;
    private static final int SPRINT = 3;
    private static final int LEAST_HEALTH = 10;
    private static final int LEAST_ENERGY = 30;
    private static final int STAMINA_TO_SPRINT = 25;

    /** What a stamina point that comes back costs in energy. */
    private static final double HUNGER = 0.05;

    private int health = FULL;
    private double stamina = FULL;
    private double energy = 80;
    private int chosenSpeed = RUN;

    public int health() {
        return health;
    }

    public int stamina() {
        return (int) Math.ceil(stamina);
    }

    public int energy() {
        return (int) Math.ceil(energy);
    }

    public int speed() {
        return Math.min(chosenSpeed, highestSpeed());
    }

    public int highestSpeed() {
        return stamina > STAMINA_TO_SPRINT ? SPRINT : RUN;
    }

    /** A speed that is not allowed is ignored. */
    public void setSpeed(int speed) {
        if (speed >= 0 && speed <= highestSpeed()) {
            chosenSpeed = speed;
        }
    }

    public void hurt(int points) {
        health = Math.max(LEAST_HEALTH, health - points);
    }

    double pace() {
        return PACES.get(speed());
    }

    /** A swimmer with no stamina left starts to drown. */
    void passSecond(boolean walking, boolean afloat, boolean fighting) {
        double effort = afloat ? 2 : !walking ? 0 : speed() == SPRINT ? 1 : speed() == RUN ? 0.1 : 0;
        if (effort > 0) {
            stamina = Math.max(0, stamina - effort);
        } else if (stamina < FULL) {
            stamina = Math.min(FULL, stamina + 1);
            energy = Math.max(LEAST_ENERGY, energy - HUNGER);
        }
        if (afloat && stamina == 0) {
            hurt(2);
        } else if (!fighting) {
            health = Math.min(FULL, health + 1);
        }
    }
}
