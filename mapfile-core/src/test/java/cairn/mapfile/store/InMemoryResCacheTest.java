package cairn.mapfile.store;

final class InMemoryResCacheTest extends ResCacheContract {
    private final ResCache content = new InMemoryResCache();

    @Override
    protected ResCache open() {
        return content;
    }
}
