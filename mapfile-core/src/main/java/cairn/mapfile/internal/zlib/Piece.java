package cairn.mapfile.internal.zlib;

/** Compressed bytes that refer to nothing before them and end on a byte boundary, so that pieces can be laid end to end. */
public final class Piece {
    /** Whole deflate blocks, none of them marked as the last. */
    final byte[] blocks;

    /** Of the bytes before compression. */
    final Adler checksum;

    Piece(byte[] blocks, Adler checksum) {
        this.blocks = blocks;
        this.checksum = checksum;
    }
}
