package java.util.zip;

public class CRC32 implements Checksum {

    private static final int[] TABLE = new int[256];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            TABLE[i] = i;
            for (int bit = 0; bit < 8; bit++) TABLE[i] = (TABLE[i] >>> 1) ^ (-(TABLE[i] & 1) & 0xedb88320);
        }
    }

    private int remainder = -1;

    @Override
    public void update(int value) {
        remainder = TABLE[(remainder ^ value) & 0xff] ^ (remainder >>> 8);
    }

    @Override
    public void update(byte[] bytes, int start, int count) {
        for (int i = 0; i < count; i++) update(bytes[start + i]);
    }

    @Override
    public long getValue() {
        return Integer.toUnsignedLong(~remainder);
    }

    @Override
    public void reset() {
        remainder = -1;
    }
}
