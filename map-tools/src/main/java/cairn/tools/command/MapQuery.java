package cairn.tools.command;

/** A command that changes nothing and writes no file. */
public abstract class MapQuery extends MapTask {
    @Override
    protected final boolean onlyPrints() {
        return true;
    }
}
