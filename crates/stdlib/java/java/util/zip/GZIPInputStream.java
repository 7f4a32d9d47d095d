package java.util.zip;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;

/** RFC 1952. */
public class GZIPInputStream extends InflaterInputStream {

    public static final int GZIP_MAGIC = 0x8b1f;
    private static final int HAS_CHECKSUM = 2, HAS_EXTRA = 4, HAS_NAME = 8, HAS_COMMENT = 16;
    protected CRC32 crc = new CRC32();
    protected boolean eos;

    public GZIPInputStream(InputStream in, int size) throws IOException {
        this(in);
    }

    public GZIPInputStream(InputStream in) throws IOException {
        super(new PushbackInputStream(in, 8192), new Inflater(true));
        if (header(2).getChar() != GZIP_MAGIC) throw new ZipException("Not in GZIP format");
        skipHeader();
    }

    private void skipHeader() throws IOException {
        int flags = header(8).get(1);
        if ((flags & HAS_EXTRA) != 0) header(header(2).getChar());
        for (int texts = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0;) if (
            header(1).get() == 0
        ) texts--;
        if ((flags & HAS_CHECKSUM) != 0) header(2);
        crc.reset();
    }

    @Override
    public int read(byte[] bytes, int start, int count) throws IOException {
        while (!eos) {
            int received = super.read(bytes, start, count);
            if (received >= 0) {
                crc.update(bytes, start, received);
                return received;
            }
            giveBack();
            if (header(8).getInt() != (int) crc.getValue()) throw new ZipException("Corrupt GZIP trailer");
            eos = (in.read() | (in.read() << 8)) != GZIP_MAGIC;
            if (!eos) skipHeader();
        }
        return -1;
    }

    @Override
    public int available() {
        return eos ? 0 : 1;
    }
}
