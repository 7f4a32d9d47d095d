package java.util.zip;

import ark.internal.Intrinsics;
import ark.internal.ZipCalls;
import java.util.Objects;

/** The state of compressing or expanding one stream, which the runtime holds until {@link #end}. */
final class Codec {

    static final int FINISH = 4;
    private static final int CONSUMED = 0, PRODUCED = 1, ENDED = 1;
    private final int level;
    private final boolean isRaw;
    private final int[] counts = new int[2];
    private long handle;
    private byte[] input = {};
    private int start;
    int remaining;
    long read, written;
    boolean hasEnded;

    /** A negative level expands. */
    Codec(int level, boolean isRaw) {
        this.level = level;
        this.isRaw = isRaw;
    }

    void setInput(byte[] bytes, int start, int count) {
        this.start = Objects.checkFromIndexSize(start, count, bytes.length);
        input = bytes;
        remaining = count;
    }

    /** Gives how many bytes it wrote, or -1 for damaged input. */
    synchronized int step(byte[] output, int offset, int count, int flush) {
        Objects.checkFromIndexSize(offset, count, output.length);
        if (hasEnded) return 0;
        if (handle == 0) handle = ZipCalls.zipBegin(level, isRaw);
        int outcome = ZipCalls.zipStep(
            handle,
            Intrinsics.addressOf(input[start]),
            remaining,
            Intrinsics.addressOf(output[offset]),
            count,
            flush,
            counts
        );
        start += counts[CONSUMED];
        remaining -= counts[CONSUMED];
        read += counts[CONSUMED];
        written += counts[PRODUCED];
        if (hasEnded = outcome == ENDED) end();
        return outcome < 0 ? -1 : counts[PRODUCED];
    }

    synchronized void end() {
        if (handle != 0) ZipCalls.zipEnd(handle);
        handle = 0;
    }
}
