package ark.internal;

import java.util.ArrayList;
import java.util.List;

/** For the library: what the stages of one stream share. */
public final class StreamState {

    public boolean isParallel;
    private List<Runnable> closers;

    public void onClose(Runnable closer) {
        if (closers == null) closers = new ArrayList<>();
        closers.add(closer);
    }

    public void close() {
        while (closers != null && !closers.isEmpty()) {
            try {
                closers.removeFirst().run();
            } catch (Throwable failure) {
                try {
                    close();
                } catch (Throwable later) {
                    failure.addSuppressed(later);
                }
                throw failure;
            }
        }
    }

    static void alreadyUsed() {
        throw new IllegalStateException("stream has already been operated upon or closed");
    }
}
