package java.util.zip;

/** Its output is valid, but not always the very bytes that zlib would give. */
public class Deflater implements AutoCloseable {

    public static final int DEFLATED = 8, NO_COMPRESSION = 0, BEST_SPEED = 1, BEST_COMPRESSION =
        9, DEFAULT_COMPRESSION = -1;
    public static final int NO_FLUSH = 0, SYNC_FLUSH = 2, FULL_FLUSH = 3;
    private int level;
    private boolean isFinishing;

    public Deflater() {
        this(DEFAULT_COMPRESSION);
    }

    public Deflater(int level) {
        this(level, false);
    }

    public Deflater(int level, boolean isRaw) {
        this.level = level;
        this.isRaw = isRaw;
        reset();
    }

    // include CodecMethods

    /** Once input has been given, it applies from the next stream on. */
    public void setLevel(int level) {
        this.level = level;
        if (codec.read + codec.remaining == 0) reset();
    }

    public void reset() {
        if (codec != null) end();
        codec = new Codec(level < 0 ? 6 : level, isRaw);
        isFinishing = false;
    }

    public void finish() {
        isFinishing = true;
    }

    public int deflate(byte[] output) {
        return deflate(output, 0, output.length);
    }

    public int deflate(byte[] output, int start, int count) {
        return deflate(output, start, count, NO_FLUSH);
    }

    public int deflate(byte[] output, int start, int count, int flush) {
        return codec.step(output, start, count, isFinishing ? Codec.FINISH : flush);
    }
}
