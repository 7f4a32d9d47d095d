package java.util.zip;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

public class ZipFile implements Closeable {

    private static final int END_SIZE = 22, LONGEST_COMMENT = 0xffff;
    private final String name;
    private final RandomAccessFile file;
    private final Map<String, ZipEntry> entries = new LinkedHashMap<>();

    public ZipFile(File file) throws IOException {
        this(file.getPath());
    }

    public ZipFile(String name) throws IOException {
        this.name = name;
        file = new RandomAccessFile(name, "r");
        int length = (int) Math.min(file.length(), END_SIZE + LONGEST_COMMENT), end = length - END_SIZE;
        ByteBuffer tail = read(file.length() - length, length);
        while (end >= 0 && tail.getInt(end) != ZipEntry.END_MARK) end--;
        if (end < 0) {
            file.close();
            throw new ZipException("zip END header not found");
        }
        for (ByteBuffer directory = read(tail.getInt(end + 16), tail.getInt(end + 12)); directory.hasRemaining();) {
            if (directory.getInt() != ZipEntry.CENTRAL_MARK) throw new ZipException(
                "invalid CEN header (bad signature)"
            );
            ZipEntry entry = new ZipEntry(directory.position(directory.position() + 2));
            byte[] comment = new byte[directory.getChar()];
            entry.offset = directory.position(directory.position() + 8).getInt();
            entry.readName(directory);
            directory.get(comment);
            entry.setComment(comment.length == 0 ? null : new String(comment));
            entries.put(entry.getName(), entry);
        }
    }

    private synchronized ByteBuffer read(long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(offset);
        file.readFully(bytes);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public String getName() {
        return name;
    }

    public int size() {
        return entries.size();
    }

    public ZipEntry getEntry(String name) {
        return entries.getOrDefault(name, entries.get(name + "/"));
    }

    public Enumeration<? extends ZipEntry> entries() {
        return Collections.enumeration(entries.values());
    }

    public Stream<? extends ZipEntry> stream() {
        return entries.values().stream();
    }

    public InputStream getInputStream(ZipEntry wanted) throws IOException {
        if (!(getEntry(wanted.getName()) instanceof ZipEntry entry)) return null;
        ZipEntry local = new ZipEntry(read(entry.offset + 4, ZipEntry.HEADER_SIZE));
        InputStream stored = new ByteArrayInputStream(
            read(
                entry.offset + 4 + ZipEntry.HEADER_SIZE + local.nameLength + local.extraLength,
                (int) entry.getCompressedSize()
            ).array()
        );
        return entry.getMethod() == ZipEntry.STORED ? stored : new InflaterInputStream(stored, new Inflater(true));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
