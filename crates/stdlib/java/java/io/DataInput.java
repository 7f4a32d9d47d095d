package java.io;

import java.nio.ByteBuffer;

public interface DataInput {
    void readFully(byte[] bytes, int start, int count) throws IOException;

    default void readFully(byte[] bytes) throws IOException {
        readFully(bytes, 0, bytes.length);
    }

    private ByteBuffer take(int count) throws IOException {
        byte[] bytes = new byte[count];
        readFully(bytes);
        return ByteBuffer.wrap(bytes);
    }

    default byte readByte() throws IOException {
        return take(1).get();
    }

    default boolean readBoolean() throws IOException {
        return readByte() != 0;
    }

    default int readUnsignedByte() throws IOException {
        return readByte() & 0xff;
    }

    default int readUnsignedShort() throws IOException {
        return readChar();
    }

    // repeat for char short int long float double
    default $prim$ read$Prim$() throws IOException {
        return take($Box$.BYTES).get$Prim$();
    }

    // end repeat

    default String readUTF() throws IOException {
        StringBuilder text = new StringBuilder();
        for (ByteBuffer bytes = take(readUnsignedShort()); bytes.hasRemaining();) {
            int unit = bytes.get(), rest = unit >= 0 ? 0 : (unit & 0x20) == 0 ? 1 : 2;
            if (rest > bytes.remaining()) throw new UTFDataFormatException("malformed input: partial character at end");
            for (unit &= rest == 0 ? 0x7f : 0x3f >> rest; rest > 0; rest--) unit = (unit << 6) | (bytes.get() & 0x3f);
            text.append((char) unit);
        }
        return text.toString();
    }

    default int skipBytes(int count) throws IOException {
        int skipped = 0;
        try {
            for (; skipped < count; skipped++) readByte();
        } catch (EOFException e) {
            return skipped;
        }
        return skipped;
    }

    default String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        try {
            for (int unit; (unit = readUnsignedByte()) != '\n';) line.append((char) unit);
        } catch (EOFException e) {
            if (line.isEmpty()) return null;
        }
        return line.toString().endsWith("\r") ? line.substring(0, line.length() - 1) : line.toString();
    }
}
