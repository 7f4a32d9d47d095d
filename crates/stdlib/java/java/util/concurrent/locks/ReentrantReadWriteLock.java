package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;

public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {

    private final Object shared = new Object();
    private final Map<Thread, Integer> readers = new HashMap<>();
    private final ReadLock readLock = new ReadLock();
    private final WriteLock writeLock = new WriteLock();

    public ReentrantReadWriteLock() {}

    public ReentrantReadWriteLock(boolean isFair) {}

    @Override
    public ReadLock readLock() {
        return readLock;
    }

    @Override
    public WriteLock writeLock() {
        return writeLock;
    }

    public boolean isWriteLocked() {
        return writeLock.owner != null;
    }

    public boolean isWriteLockedByCurrentThread() {
        return writeLock.isHeldByCurrentThread();
    }

    public int getReadLockCount() {
        synchronized (shared) {
            return readers.values().stream().reduce(0, Integer::sum);
        }
    }

    public class WriteLock extends OwnedLock {

        WriteLock() {
            super(shared);
        }

        @Override
        boolean take() {
            return (readers.isEmpty() || isHeldByCurrentThread()) && super.take();
        }

        @Override
        void released() {
            monitor.notifyAll();
        }
    }

    public class ReadLock extends OwnedLock {

        ReadLock() {
            super(shared);
        }

        /** New readers give way to a waiting writer. */
        @Override
        boolean take() {
            boolean mayRead =
                writeLock.isHeldByCurrentThread() ||
                readers.containsKey(Thread.currentThread()) ||
                (writeLock.owner == null && (writeLock.waiting == 0 || waiting > 0));
            return mayRead && readers.merge(Thread.currentThread(), 1, Integer::sum) > 0;
        }

        @Override
        public void unlock() {
            synchronized (monitor) {
                if (!readers.containsKey(Thread.currentThread())) throw new IllegalMonitorStateException(
                    "attempt to unlock read lock, not locked by current thread"
                );
                if (
                    readers.compute(Thread.currentThread(), (thread, count) -> count == 1 ? null : count - 1) == null
                ) monitor.notifyAll();
            }
        }

        @Override
        public Condition newCondition() {
            throw new UnsupportedOperationException();
        }
    }

public int getWriteHoldCount() { return writeLock.getHoldCount(); }

public int getReadHoldCount() { synchronized (shared) { return readers.getOrDefault(Thread.currentThread(), 0); } }
}
