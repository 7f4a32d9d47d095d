package ark.internal;

/** The runtime's message digests and CRC-32. */
public final class DigestCalls {

    private DigestCalls() {}

    public static native int digestStateSize();

    public static native void digestBegin(byte[] state, int length);

    public static native void digestUpdate(byte[] state, long bytes, int count);

    public static native void digestEnd(byte[] state, byte[] result);

    public static native int crc32(int earlier, long bytes, int count);
}
