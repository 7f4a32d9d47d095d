package ark.internal;

/** The runtime's DEFLATE. */
public final class ZipCalls {

    private ZipCalls() {}

    public static native long zipBegin(int level, boolean isRaw);

    public static native int zipStep(
        long handle,
        long input,
        int inputLength,
        long output,
        int outputLength,
        int flush,
        int[] counts
    );

    public static native void zipEnd(long handle);
}
