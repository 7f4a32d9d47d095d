package java.util.zip;

public class Adler32 implements Checksum {

    private static final int MODULUS = 65_521;
    private int low = 1, high;

    @Override
    public void update(int value) {
        low = (low + (value & 0xff)) % MODULUS;
        high = (high + low) % MODULUS;
    }

    @Override
    public void update(byte[] bytes, int start, int count) {
        for (int i = 0; i < count; i++) update(bytes[start + i]);
    }

    @Override
    public long getValue() {
        return ((long) high << 16) | low;
    }

    @Override
    public void reset() {
        low = 1;
        high = 0;
    }
}
