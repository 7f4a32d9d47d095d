package ark.internal;

import java.util.function.BooleanSupplier;

/** Blocking: one permit for each thread, and the wait sets of monitors. */
public final class Waiting {

    public static final long FOREVER = Long.MAX_VALUE;

    private static final class Waiter {

        Object monitor;
        Thread thread;
        Waiter next;
        volatile boolean isNotified;
    }

    private static final class Bucket {

        Waiter first, last;
    }

    private static final Bucket[] BUCKETS = new Bucket[256];

    static {
        for (int i = 0; i < BUCKETS.length; i++) BUCKETS[i] = new Bucket();
    }

    private Waiting() {}

    /** The value of {@code System.nanoTime} after a delay, which saturates at {@link #FOREVER}. */
    public static long deadline(long nanoseconds) {
        long now = System.nanoTime();
        return nanoseconds > FOREVER - now ? FOREVER : now + Math.max(nanoseconds, 0);
    }

    public static long deadlineInMillis(long millis) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        return millis > FOREVER / 1_000_000 ? FOREVER : deadline(millis * 1_000_000);
    }

    public static boolean hasPassed(long deadline) {
        return deadline != FOREVER && System.nanoTime() >= deadline;
    }

    private static Bucket bucketOf(Object monitor) {
        if (!Thread.holdsLock(monitor)) throw new IllegalMonitorStateException("current thread is not owner");
        return BUCKETS[System.identityHashCode(monitor) & (BUCKETS.length - 1)];
    }

    /** Waits on a monitor that this thread holds, and tells whether the deadline had not yet passed before that. */
    public static boolean await(Object monitor, long deadline) throws InterruptedException {
        Bucket bucket = bucketOf(monitor);
        if (Thread.interrupted()) throw new InterruptedException();
        if (hasPassed(deadline)) return false;
        Waiter waiter = new Waiter();
        waiter.monitor = monitor;
        waiter.thread = Thread.currentThread();
        synchronized (bucket) {
            if (bucket.first == null) bucket.first = waiter;
            else bucket.last.next = waiter;
            bucket.last = waiter;
        }
        Host.monitorRelease(Intrinsics.thread(), monitor);
        while (!waiter.isNotified && !waiter.thread.isInterrupted() && !hasPassed(deadline)) waiter.thread.parkUntil(
            deadline
        );
        Host.monitorAcquire(Intrinsics.thread(), monitor);
        if (waiter.isNotified) return true;
        remove(bucket, monitor, waiter, false);
        if (Thread.interrupted()) throw new InterruptedException();
        return true;
    }

    /** Waits on a monitor that this thread holds until {@code condition} is true, and tells whether it became so in time. */
    public static boolean until(Object monitor, BooleanSupplier condition, long nanoseconds)
        throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        if (condition.getAsBoolean()) return true;
        for (long deadline = deadline(nanoseconds); await(monitor, deadline);) if (
            condition.getAsBoolean()
        ) return true;
        return false;
    }

    public static void awaitUninterruptibly(Object monitor, BooleanSupplier condition) {
        boolean wasInterrupted = false;
        while (!condition.getAsBoolean()) {
            try {
                await(monitor, FOREVER);
            } catch (InterruptedException e) {
                wasInterrupted = true;
            }
        }
        if (wasInterrupted) Thread.currentThread().interrupt();
    }

    public static void signal(Object monitor, boolean all) {
        remove(bucketOf(monitor), monitor, null, all);
    }

    /** Takes {@code only} out of the wait set, or else wakes its first or all of its waiters. */
    private static void remove(Bucket bucket, Object monitor, Waiter only, boolean all) {
        synchronized (bucket) {
            for (Waiter previous = null, waiter = bucket.first; waiter != null; waiter = waiter.next) {
                if (waiter.monitor != monitor || (only != null && waiter != only)) {
                    previous = waiter;
                    continue;
                }
                if (previous == null) bucket.first = waiter.next;
                else previous.next = waiter.next;
                if (bucket.last == waiter) bucket.last = previous;
                waiter.isNotified = true;
                if (only == null) waiter.thread.unpark();
                if (!all) return;
            }
        }
    }
}
