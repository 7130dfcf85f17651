package cairn.render.gl;

/** Counts what one frame asks of the GPU. */
public final class DrawCounter {
    private int drawCalls;
    private long triangles;

    void addCall(long trianglesDrawn) {
        drawCalls++;
        triangles += trianglesDrawn;
    }

    public int drawCalls() {
        return drawCalls;
    }

    public long triangles() {
        return triangles;
    }
}
