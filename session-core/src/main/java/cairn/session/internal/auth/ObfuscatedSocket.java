package cairn.session.internal.auth;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Proxy;
import java.net.Socket;
import java.util.Arrays;

/**
 * A socket that can XOR all its bytes with a key, which gets the game's TLS past filters that block it. It hides nothing:
 * the key is sent first.
 */
public final class ObfuscatedSocket extends Socket {
    private static final String MAGIC = "HOBF";
    private static final int KEY = 0xa5;

    private volatile int key;

    public ObfuscatedSocket() {
        super(Proxy.NO_PROXY);
    }

    /** The client's side: sends the key. Call it before anything else is sent. */
    public void obfuscate() throws IOException {
        OutputStream out = super.getOutputStream();
        out.write(MAGIC.getBytes(US_ASCII));
        out.write(KEY);
        key = KEY;
    }

    /** The server's side: reads the client's key if it sent one. Otherwise returns the bytes that were read instead. */
    public byte[] detect() throws IOException {
        byte[] opening = super.getInputStream().readNBytes(MAGIC.length() + 1);
        if (opening.length > MAGIC.length() && new String(opening, US_ASCII).startsWith(MAGIC)) {
            key = opening[MAGIC.length()] & 0xff;
            return new byte[0];
        }
        return opening;
    }

    @Override
    public InputStream getInputStream() throws IOException {
        return new FilterInputStream(super.getInputStream()) {
            @Override
            public int read() throws IOException {
                int value = in.read();
                return value < 0 ? value : value ^ key;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = in.read(bytes, offset, length);
                mask(bytes, offset, count);
                return count;
            }
        };
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
        return new FilterOutputStream(super.getOutputStream()) {
            @Override
            public void write(int value) throws IOException {
                out.write(value ^ key);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                byte[] masked = Arrays.copyOfRange(bytes, offset, offset + length);
                mask(masked, 0, length);
                out.write(masked);
            }
        };
    }

    private void mask(byte[] bytes, int offset, int length) {
        byte mask = (byte) key;
        for (int i = offset; i < offset + length; i++) {
            bytes[i] ^= mask;
        }
    }
}
