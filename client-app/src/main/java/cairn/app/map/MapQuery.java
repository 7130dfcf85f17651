package cairn.app.map;

/** A command that changes nothing and writes no file. */
abstract class MapQuery extends MapTask {
    @Override
    final boolean onlyPrints() {
        return true;
    }
}
