package java.util.zip;

import ark.internal.DigestCalls;
import ark.internal.Intrinsics;

public class CRC32 implements Checksum {

    private final byte[] single = new byte[1];
    private int value;

    @Override
    public void update(int unit) {
        single[0] = (byte) unit;
        value = DigestCalls.crc32(value, Intrinsics.addressOf(single[0]), 1);
    }

    @Override
    public void update(byte[] bytes, int start, int count) {
        if (start < 0 || count < 0 || start > bytes.length - count) throw new ArrayIndexOutOfBoundsException();
        value = DigestCalls.crc32(value, Intrinsics.addressOf(bytes[start]), count);
    }

    @Override
    public long getValue() {
        return Integer.toUnsignedLong(value);
    }

    @Override
    public void reset() {
        value = 0;
    }
}
