package java.util.zip;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Objects;

public class ZipEntry {

    public static final int STORED = 0, DEFLATED = 8;
    static final int LOCAL_MARK = 0x04034b50, DESCRIPTOR_MARK = 0x08074b50, CENTRAL_MARK = 0x02014b50, END_MARK =
        0x06054b50;
    static final int HAS_DESCRIPTOR = 8, IS_UTF8 = 0x800, HEADER_SIZE = 26;
    private String name, comment;
    private LocalDateTime time;
    private long crc = -1, size = -1, compressedSize = -1;
    private int method = -1;
    int flags, nameLength, extraLength;
    long offset;

    public ZipEntry(String name) {
        this.name = Objects.requireNonNull(name);
    }

    /** Reads the fields that both kinds of header have. The name comes later. */
    ZipEntry(ByteBuffer header) throws ZipException {
        header.getChar();
        if (((flags = header.getChar()) & 1) != 0) throw new ZipException("encrypted ZIP entry not supported");
        method = header.getChar();
        int clock = header.getChar(), date = header.getChar();
        time = LocalDateTime.of(1980 + (date >> 9), 1, 1, 0, 0)
            .plusMonths(((date >> 5) & 15) - 1)
            .plusDays((date & 31) - 1)
            .plusHours(clock >> 11)
            .plusMinutes((clock >> 5) & 63)
            .plusSeconds(2 * (clock & 31));
        readSizes(header);
        nameLength = header.getChar();
        extraLength = header.getChar();
    }

    void readName(ByteBuffer bytes) {
        name = new String(bytes.array(), bytes.position(), nameLength);
        bytes.position(bytes.position() + nameLength + extraLength);
    }

    void readSizes(ByteBuffer bytes) throws ZipException {
        crc = Integer.toUnsignedLong(bytes.getInt());
        compressedSize = bytes.getInt();
        size = bytes.getInt();
        if (size < 0 || compressedSize < 0) throw new ZipException("entries of 2 GB or more are not supported");
    }

    ByteBuffer putSizes(ByteBuffer bytes) {
        return bytes.putInt((int) crc).putInt(Math.toIntExact(compressedSize)).putInt(Math.toIntExact(size));
    }

    ByteBuffer putHeader(ByteBuffer bytes) {
        bytes.putChar((char) 20).putChar((char) flags).putChar((char) method);
        bytes.putChar((char) ((time.getHour() << 11) | (time.getMinute() << 5) | (time.getSecond() / 2)));
        bytes.putChar(
            (char) ((Math.max(time.getYear() - 1980, 0) << 9) | (time.getMonthValue() << 5) | time.getDayOfMonth())
        );
        return putSizes(bytes).putChar((char) name.getBytes().length).putChar((char) 0);
    }

    public String getName() {
        return name;
    }

    public boolean isDirectory() {
        return name.endsWith("/");
    }

    public long getSize() {
        return size;
    }

    public void setSize(long size) {
        this.size = size;
    }

    public long getCompressedSize() {
        return compressedSize;
    }

    public void setCompressedSize(long size) {
        compressedSize = size;
    }

    public long getCrc() {
        return crc;
    }

    public void setCrc(long crc) {
        this.crc = crc;
    }

    public int getMethod() {
        return method;
    }

    public void setMethod(int method) {
        this.method = method;
    }

    public String getComment() {
        return comment;
    }

    public void setComment(String comment) {
        this.comment = comment;
    }

    public long getTime() {
        return time == null ? -1 : time.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli();
    }

    public void setTime(long millis) {
        time = LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneId.systemDefault());
    }

    public LocalDateTime getTimeLocal() {
        return time;
    }

    public void setTimeLocal(LocalDateTime time) {
        this.time = time;
    }

    @Override
    public String toString() {
        return name;
    }
}
