package java.util.zip;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

public class ZipInputStream extends InflaterInputStream {

    private final CRC32 crc = new CRC32();
    private ZipEntry current;
    private long remaining;

    public ZipInputStream(InputStream in) {
        super(new PushbackInputStream(in, 8192), new Inflater(true));
    }

    public ZipEntry getNextEntry() throws IOException {
        closeEntry();
        byte[] mark = in.readNBytes(4);
        if (
            mark.length < 4 || ByteBuffer.wrap(mark).order(ByteOrder.LITTLE_ENDIAN).getInt() != ZipEntry.LOCAL_MARK
        ) return null;
        current = new ZipEntry(header(ZipEntry.HEADER_SIZE));
        current.readName(header(current.nameLength + current.extraLength));
        if ((current.flags & ZipEntry.HAS_DESCRIPTOR) != 0) {
            current.setSize(-1);
            current.setCompressedSize(-1);
            current.setCrc(-1);
        }
        remaining = current.getSize();
        crc.reset();
        return current;
    }

    public void closeEntry() throws IOException {
        transferTo(OutputStream.nullOutputStream());
    }

    @Override
    public int available() {
        return current == null ? 0 : 1;
    }

    @Override
    public int read(byte[] bytes, int start, int count) throws IOException {
        if (current == null) return -1;
        boolean isStored = current.getMethod() == ZipEntry.STORED;
        int received = !isStored
            ? super.read(bytes, start, count)
            : remaining <= 0 ? -1 : in.read(bytes, start, (int) Math.min(count, remaining));
        if (received >= 0) {
            crc.update(bytes, start, received);
            remaining -= received;
            return received;
        }
        if (!isStored) giveBack();
        if ((current.flags & ZipEntry.HAS_DESCRIPTOR) != 0) {
            ByteBuffer first = header(4);
            if (first.getInt() != ZipEntry.DESCRIPTOR_MARK) ((PushbackInputStream) in).unread(first.array());
            current.readSizes(header(12));
        }
        if (crc.getValue() != current.getCrc()) throw new ZipException("invalid entry CRC");
        current = null;
        return -1;
    }
}
