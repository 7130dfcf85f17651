package cairn.mapfile;

/** Closing it ends the calls to a listener. */
public interface Subscription extends AutoCloseable {
    @Override
    void close();
}
