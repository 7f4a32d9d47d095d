package java.util.concurrent.locks;

import ark.internal.Waiting;
import java.util.concurrent.TimeUnit;

/** A lock whose state is guarded by a monitor, and which one thread can hold many times. */
abstract class OwnedLock implements Lock {

    final Object monitor;
    volatile Thread owner;
    int holds, waiting;

    OwnedLock(Object monitor) {
        this.monitor = monitor;
    }

    /** Takes the lock if it is free. The monitor is held. */
    boolean take() {
        if (owner != null && !isHeldByCurrentThread()) return false;
        owner = Thread.currentThread();
        holds++;
        return true;
    }

    @Override
    public boolean tryLock() {
        synchronized (monitor) {
            return take();
        }
    }

    @Override
    public void lock() {
        synchronized (monitor) {
            if (take()) return;
            waiting++;
            Waiting.awaitUninterruptibly(monitor, this::take);
            waiting--;
        }
    }

    @Override
    public void lockInterruptibly() throws InterruptedException {
        tryLock(Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    @Override
    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        synchronized (monitor) {
            waiting++;
            try {
                return Waiting.until(monitor, this::take, unit.toNanos(time));
            } finally {
                waiting--;
            }
        }
    }

    private void requireOwner() {
        if (!isHeldByCurrentThread()) throw new IllegalMonitorStateException();
    }

    void released() {
        if (waiting > 0) monitor.notify();
    }

    @Override
    public void unlock() {
        synchronized (monitor) {
            requireOwner();
            if (--holds == 0) {
                owner = null;
                released();
            }
        }
    }

    public boolean isHeldByCurrentThread() {
        return owner == Thread.currentThread();
    }

    public int getHoldCount() {
        return isHeldByCurrentThread() ? holds : 0;
    }

    @Override
    public Condition newCondition() {
        return new Condition() {
            @Override
            public long awaitNanos(long nanoseconds) throws InterruptedException {
                requireOwner();
                long deadline = Waiting.deadline(nanoseconds);
                int saved = holds;
                try {
                    synchronized (this) {
                        holds = 1;
                        unlock();
                        Waiting.await(this, deadline);
                    }
                } finally {
                    lock();
                    holds = saved;
                }
                return deadline - System.nanoTime();
            }

            @Override
            public void awaitUninterruptibly() {
                boolean wasInterrupted = Thread.interrupted();
                try {
                    await();
                } catch (InterruptedException e) {
                    wasInterrupted = true;
                }
                if (wasInterrupted) Thread.currentThread().interrupt();
            }

            @Override
            public synchronized void signal() {
                requireOwner();
                notify();
            }

            @Override
            public synchronized void signalAll() {
                requireOwner();
                notifyAll();
            }
        };
    }
}
