package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {

    /** The state's high half counts the readers' holds. */
    private static final class Synchronizer extends ExclusiveSynchronizer {

        static final int READER = 1 << 16;
        final transient ThreadLocal<int[]> ownReads = ThreadLocal.withInitial(() -> new int[1]);

        Synchronizer(boolean isFair) {
            super(isFair);
        }

        @Override
        int holdsIn(int state) {
            return state & (READER - 1);
        }

        boolean bargeShared() {
            while (true) {
                int state = getState();
                if (holdsIn(state) > 0 && !isHeldExclusively()) return false;
                if (state >>> 16 == READER - 1) throw new Error("Maximum lock count exceeded");
                if (compareAndSetState(state, state + READER)) return ++ownReads.get()[0] > 0;
            }
        }

        @Override
        protected int tryAcquireShared(int unused) {
            boolean givesWay =
                (isFair ? hasQueuedPredecessors() : isFirstExclusive()) &&
                !isHeldExclusively() &&
                ownReads.get()[0] == 0;
            return !givesWay && bargeShared() ? 1 : -1;
        }

        @Override
        protected boolean tryReleaseShared(int unused) {
            int[] reads = ownReads.get();
            if (reads[0] == 0) throw new IllegalMonitorStateException(
                "attempt to unlock read lock, not locked by current thread"
            );
            reads[0]--;
            while (true) {
                int state = getState();
                if (compareAndSetState(state, state - READER)) return state == READER;
            }
        }
    }

    private final Synchronizer synchronizer;
    private final ReadLock readLock = new ReadLock();
    private final WriteLock writeLock = new WriteLock();

    public ReentrantReadWriteLock() {
        this(false);
    }

    public ReentrantReadWriteLock(boolean isFair) {
        synchronizer = new Synchronizer(isFair);
    }

    @Override
    public ReadLock readLock() {
        return readLock;
    }

    @Override
    public WriteLock writeLock() {
        return writeLock;
    }

    // include QueueMethods

    public boolean isWriteLocked() {
        return synchronizer.holds() > 0;
    }

    public boolean isWriteLockedByCurrentThread() {
        return synchronizer.isHeldExclusively();
    }

    public int getReadLockCount() {
        return synchronizer.getState() >>> 16;
    }

    public int getWriteHoldCount() {
        return writeLock.getHoldCount();
    }

    public int getReadHoldCount() {
        return synchronizer.ownReads.get()[0];
    }

    public final boolean hasQueuedThread(Thread thread) {
        return synchronizer.isQueued(thread);
    }

    public class WriteLock implements Lock, Serializable {

        WriteLock() {}
        // include ExclusiveMethods

    }

    public class ReadLock implements Lock, Serializable {

        ReadLock() {}

        @Override
        public void lock() {
            synchronizer.acquireShared(1);
        }

        @Override
        public void lockInterruptibly() throws InterruptedException {
            synchronizer.acquireSharedInterruptibly(1);
        }

        @Override
        public boolean tryLock() {
            return synchronizer.bargeShared();
        }

        @Override
        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return synchronizer.tryAcquireSharedNanos(1, unit.toNanos(time));
        }

        @Override
        public void unlock() {
            synchronizer.releaseShared(1);
        }

        @Override
        public Condition newCondition() {
            throw new UnsupportedOperationException();
        }
    }
}
