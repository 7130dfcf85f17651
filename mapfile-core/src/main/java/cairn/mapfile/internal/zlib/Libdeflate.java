package cairn.mapfile.internal.zlib;

import com.fulcrumgenomics.jlibdeflate.LibdeflateChecksum;
import java.util.zip.Adler32;
import java.util.zip.Checksum;

/** libdeflate is twice as fast as the runtime's zlib, but is built for the five common platforms only. */
final class Libdeflate {
    private static final boolean IS_LOADED = load();

    private Libdeflate() {}

    private static boolean load() {
        try {
            LibdeflateChecksum.newAdler32();
            return true;
        } catch (LinkageError noNativeLibrary) {
            return false;
        }
    }

    /** The first call loads it. */
    static boolean isLoaded() {
        return IS_LOADED;
    }

    static Checksum newAdler32() {
        return IS_LOADED ? LibdeflateChecksum.newAdler32() : new Adler32();
    }
}
