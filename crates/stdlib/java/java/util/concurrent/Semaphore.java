package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.function.IntUnaryOperator;

public class Semaphore implements Serializable {

    /** The state counts the permits. */
    private static final class Synchronizer extends AbstractQueuedSynchronizer {

        final boolean isFair;

        Synchronizer(int permits, boolean isFair) {
            setState(permits);
            this.isFair = isFair;
        }

        int permits() {
            return getState();
        }

        /** Gives the number of permits before the change. */
        int update(IntUnaryOperator change) {
            while (true) {
                int permits = getState();
                if (compareAndSetState(permits, change.applyAsInt(permits))) return permits;
            }
        }

        boolean barge(int count) {
            return update(permits -> permits >= count ? permits - count : permits) >= count;
        }

        @Override
        protected int tryAcquireShared(int count) {
            return (!isFair || !hasQueuedPredecessors()) && barge(count) ? 1 : -1;
        }

        @Override
        protected boolean tryReleaseShared(int count) {
            update(permits -> permits + count);
            return true;
        }
    }

    private final Synchronizer synchronizer;

    public Semaphore(int permits) {
        this(permits, false);
    }

    public Semaphore(int permits, boolean isFair) {
        synchronizer = new Synchronizer(permits, isFair);
    }

    private static int checked(int count) {
        if (count < 0) throw new IllegalArgumentException();
        return count;
    }

    public boolean tryAcquire() {
        return tryAcquire(1);
    }

    public boolean tryAcquire(int count) {
        return synchronizer.barge(checked(count));
    }

    public boolean tryAcquire(long time, TimeUnit unit) throws InterruptedException {
        return tryAcquire(1, time, unit);
    }

    public boolean tryAcquire(int count, long time, TimeUnit unit) throws InterruptedException {
        return synchronizer.tryAcquireSharedNanos(checked(count), unit.toNanos(time));
    }

    public void acquire() throws InterruptedException {
        acquire(1);
    }

    public void acquire(int count) throws InterruptedException {
        synchronizer.acquireSharedInterruptibly(checked(count));
    }

    public void acquireUninterruptibly() {
        acquireUninterruptibly(1);
    }

    public void acquireUninterruptibly(int count) {
        synchronizer.acquireShared(checked(count));
    }

    public void release() {
        release(1);
    }

    public void release(int count) {
        synchronizer.releaseShared(checked(count));
    }

    public int availablePermits() {
        return synchronizer.permits();
    }

    public int drainPermits() {
        return synchronizer.update(permits -> 0);
    }

    protected void reducePermits(int count) {
        synchronizer.update(permits -> permits - checked(count));
    }

    // include QueueMethods

    @Override
    public String toString() {
        return super.toString() + "[Permits = " + availablePermits() + "]";
    }
}
