package cairn.mapfile.hmap;

import static cairn.mapfile.internal.hmap.HmapReader.SIGNATURE;
import static java.nio.charset.StandardCharsets.US_ASCII;

import cairn.mapfile.fault.MapException;
import cairn.mapfile.internal.hmap.HmapReader;
import cairn.mapfile.source.CutShortException;
import cairn.mapfile.source.MapSource;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/**
 * An export on disk, as a source to import. It is streamed, so its size costs no memory.
 *
 * <p>A record that cannot be parsed is reported and passed over. A file is refused whole if it is no export, if its
 * compressed stream is damaged, or if it passes one of the limits below.
 */
public final class HmapFile implements MapSource {

    private static final int BUFFER_BYTES = 1 << 18;

    private final Path file;

    private HmapFile(Path file) {
        this.file = file;
    }

    /** Does not touch the file. */
    public static HmapFile at(Path file) {
        return new HmapFile(file);
    }

    @Override
    public String name() {
        return String.valueOf(file.getFileName());
    }

    @Override
    public void read(Sink sink) {
        Inflater inflater = new Inflater();
        try (InputStream compressed = Files.newInputStream(file)) {
            requireSignature(compressed.readNBytes(SIGNATURE.length()));
            InputStream records =
                    new BufferedInputStream(new InflaterInputStream(compressed, inflater, BUFFER_BYTES), BUFFER_BYTES);
            new HmapReader(file, records, inflater::getBytesRead, sink).readAll(Files.size(file));
        } catch (EOFException e) {
            throw new CutShortException(file + " is cut short");
        } catch (ZipException e) {
            throw new MapException(file + " is damaged: its compressed data is wrong (" + e.getMessage() + ")", e);
        } catch (IOException e) {
            throw MapException.io("read", file, e);
        } finally {
            inflater.end();
        }
    }

    private void requireSignature(byte[] start) {
        String found = new String(start, US_ASCII);
        if (found.equals(SIGNATURE)) {
            return;
        }
        boolean laterVersion =
                found.length() == SIGNATURE.length() && found.regionMatches(0, SIGNATURE, 0, SIGNATURE.length() - 1);
        throw new MapException(file
                + (laterVersion
                        ? " is not a .hmap of version 1: it needs a newer Cairn"
                        : " is not a .hmap export" + (found.isEmpty() ? ": it is empty" : "")));
    }
}
