package cairn.mapfile.store;

final class InMemoryResCacheTest extends ResCacheContract {
    private final ResCache content = new InMemoryResCache();

    @Override
    ResCache open() {
        return content;
    }
}
