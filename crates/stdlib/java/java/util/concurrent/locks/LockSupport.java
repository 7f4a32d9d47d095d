package java.util.concurrent.locks;

import ark.internal.Waiting;
import java.util.concurrent.TimeUnit;

public final class LockSupport {

    private LockSupport() {}

    public static void park() {
        parkNanos(Waiting.FOREVER);
    }

    public static void park(Object blocker) {
        park();
    }

    public static void parkNanos(long nanoseconds) {
        Thread.currentThread().parkUntil(Waiting.deadline(nanoseconds));
    }

    public static void unpark(Thread thread) {
        if (thread != null) thread.unpark();
    }

    public static void parkNanos(Object blocker, long nanoseconds) {
        parkNanos(nanoseconds);
    }

    public static void parkUntil(long millis) {
        parkNanos(TimeUnit.MILLISECONDS.toNanos(millis - System.currentTimeMillis()));
    }
}
