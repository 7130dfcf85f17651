package cairn.session;

/** How many of the selected characters an order reached. */
public record Ordered(int sent, int of) {
    @Override
    public String toString() {
        return "ordered " + sent + " of " + of;
    }
}
