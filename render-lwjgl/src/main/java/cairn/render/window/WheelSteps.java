package cairn.render.window;

/** Adds up a touchpad's fractions of a notch into whole steps. */
public final class WheelSteps {
    private double rest;

    public int steps(double notches) {
        rest += notches;
        int steps = (int) rest;
        rest -= steps;
        return steps;
    }
}
