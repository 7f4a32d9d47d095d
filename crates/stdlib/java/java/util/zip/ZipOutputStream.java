package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

public class ZipOutputStream extends DeflaterOutputStream {

    public static final int STORED = 0, DEFLATED = 8;
    private final Map<String, ZipEntry> entries = new LinkedHashMap<>();
    private final CRC32 crc = new CRC32();
    private ZipEntry current;
    private long position, size;
    private int method = DEFLATED;
    private boolean isFinished;

    public ZipOutputStream(OutputStream out) {
        super(out, new Deflater(Deflater.DEFAULT_COMPRESSION, true));
    }

    public void setLevel(int level) {
        def.setLevel(level);
    }

    public void setMethod(int method) {
        this.method = method;
    }

    private static ByteBuffer record(int mark) {
        return ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN).putInt(mark);
    }

    private void emit(ByteBuffer record, String text) throws IOException {
        out.write(record.array(), 0, record.position());
        out.write(text.getBytes());
        position += record.position() + text.getBytes().length;
    }

    public void putNextEntry(ZipEntry entry) throws IOException {
        closeEntry();
        if (entries.putIfAbsent(entry.getName(), entry) != null) throw new ZipException(
            "duplicate entry: " + entry.getName()
        );
        if (entry.getTime() == -1) entry.setTime(System.currentTimeMillis());
        if (entry.getMethod() == -1) entry.setMethod(method);
        if (entry.getMethod() == DEFLATED) {
            entry.setCrc(0);
            entry.setSize(0);
        } else if (entry.getSize() < 0 || entry.getCrc() < 0) throw new ZipException(
            "STORED entry missing size, compressed size, or crc-32"
        );
        entry.setCompressedSize(entry.getSize());
        entry.flags = ZipEntry.IS_UTF8 | (entry.getMethod() == DEFLATED ? ZipEntry.HAS_DESCRIPTOR : 0);
        entry.offset = position;
        emit(entry.putHeader(record(ZipEntry.LOCAL_MARK)), entry.getName());
        current = entry;
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
        if (current == null) throw new ZipException("no current ZIP entry");
        if (current.getMethod() == DEFLATED) super.write(bytes, start, count);
        else out.write(bytes, start, count);
        crc.update(bytes, start, count);
        size += count;
    }

    public void closeEntry() throws IOException {
        if (current == null) return;
        if (current.getMethod() == DEFLATED) {
            super.finish();
            current.setCrc(crc.getValue());
            current.setSize(size);
            current.setCompressedSize(def.getBytesWritten());
            emit(current.putSizes(record(ZipEntry.DESCRIPTOR_MARK)), "");
            def.reset();
        } else if (size != current.getSize() || crc.getValue() != current.getCrc()) throw new ZipException(
            "invalid entry size or crc-32"
        );
        position += current.getCompressedSize();
        crc.reset();
        size = 0;
        current = null;
    }

    @Override
    public void finish() throws IOException {
        if (isFinished) return;
        closeEntry();
        if (entries.size() > 0xffff) throw new ZipException("more than 65,535 entries are not supported");
        int start = Math.toIntExact(position);
        for (ZipEntry entry : entries.values()) {
            String comment = Objects.toString(entry.getComment(), "");
            emit(
                entry
                    .putHeader(record(ZipEntry.CENTRAL_MARK).putChar((char) 20))
                    .putChar((char) comment.getBytes().length)
                    .putLong(0)
                    .putInt((int) entry.offset),
                entry.getName() + comment
            );
        }
        char count = (char) entries.size();
        emit(
            record(ZipEntry.END_MARK)
                .putInt(0)
                .putChar(count)
                .putChar(count)
                .putInt((int) position - start)
                .putInt(start)
                .putChar((char) 0),
            ""
        );
        isFinished = true;
    }
}
