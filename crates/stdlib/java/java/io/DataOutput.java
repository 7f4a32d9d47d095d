package java.io;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

public interface DataOutput {
    void write(byte[] bytes) throws IOException;

    default void writeByte(int value) throws IOException {
        write(new byte[] { (byte) value });
    }

    default void writeBoolean(boolean value) throws IOException {
        writeByte(value ? 1 : 0);
    }

    default void writeShort(int value) throws IOException {
        write(new byte[] { (byte) (value >> 8), (byte) value });
    }

    default void writeChar(int value) throws IOException {
        writeShort(value);
    }

    // repeat for int long float double
    default void write$Prim$($prim$ value) throws IOException {
        write(ByteBuffer.allocate($Box$.BYTES).put$Prim$(value).array());
    }

    // end repeat

    default void writeBytes(String text) throws IOException {
        for (char unit : text.toCharArray()) writeByte(unit);
    }

    default void writeChars(String text) throws IOException {
        write(text.getBytes(StandardCharsets.UTF_16BE));
    }

    default void writeUTF(String text) throws IOException {
        byte[] bytes = new byte[text.length() * 3];
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            int unit = text.charAt(i), rest = unit >= 0x800 ? 2 : unit >= 0x80 || unit == 0 ? 1 : 0;
            bytes[count++] = (byte) (rest == 0 ? unit : (0xff80 >> rest) | (unit >> (6 * rest)));
            while (rest-- > 0) bytes[count++] = (byte) (0x80 | ((unit >> (6 * rest)) & 0x3f));
        }
        if (count > 0xffff) throw new UTFDataFormatException("encoded string too long: " + count + " bytes");
        writeShort(count);
        write(bytes, 0, count);
    }

    void write(int value) throws IOException;

    void write(byte[] bytes, int start, int count) throws IOException;
}
