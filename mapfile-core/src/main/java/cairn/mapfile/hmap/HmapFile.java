package cairn.mapfile.hmap;

import cairn.mapfile.internal.hmap.HmapReader;
import cairn.mapfile.source.MapSource;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * An export on disk, as a source to import. It is streamed, so its size costs no memory.
 *
 * <p>A record that cannot be parsed is reported and passed over. A file is refused whole if it is no export, if its
 * compressed stream is damaged, or if it passes one of Cairn's limits.
 */
public final class HmapFile implements MapSource {

    private final Path file;
    private final String name;

    private HmapFile(Path file, String name) {
        this.file = file;
        this.name = name;
    }

    /** Does not touch the file. */
    public static HmapFile at(Path file) {
        return new HmapFile(file, String.valueOf(file.getFileName()));
    }

    /** The same file, under another name in reports and in the map's sources. */
    public HmapFile named(String other) {
        return new HmapFile(file, other);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return Files.isRegularFile(file) ? file.toFile().length() : 0;
    }

    @Override
    public void read(Sink sink) {
        new HmapReader(file.toString(), () -> Files.newInputStream(file), size(), sink).read();
    }
}
