package java.util.concurrent.locks;

import ark.internal.Intrinsics;
import ark.internal.Waiting;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Only the first thread in the queue tries to acquire, and whoever leaves the queue wakes the next. */
public abstract class AbstractQueuedSynchronizer extends AbstractOwnableSynchronizer {

    private static final class Waiter {

        final Thread thread = Thread.currentThread();
        final boolean isShared;
        Waiter previous, next;
        /** Set while it waits on a condition, and not yet in the queue. */
        volatile boolean awaitsSignal;

        Waiter(boolean isShared) {
            this.isShared = isShared;
        }
    }

    /** A spin lock would do for the queue's links, but a descheduled holder would waste the others' time. */
    private final Object links = new Object();
    private volatile int state;
    private volatile Waiter first;
    private Waiter last;

    protected AbstractQueuedSynchronizer() {}

    protected final int getState() {
        return state;
    }

    protected final void setState(int replacement) {
        state = replacement;
    }

    protected final boolean compareAndSetState(int expected, int replacement) {
        return Intrinsics.exchange(state, expected, replacement) == expected;
    }

    protected boolean tryAcquire(int amount) {
        throw new UnsupportedOperationException();
    }

    protected boolean tryRelease(int amount) {
        throw new UnsupportedOperationException();
    }

    protected int tryAcquireShared(int amount) {
        throw new UnsupportedOperationException();
    }

    protected boolean tryReleaseShared(int amount) {
        throw new UnsupportedOperationException();
    }

    protected boolean isHeldExclusively() {
        throw new UnsupportedOperationException();
    }

    private Waiter enqueue(Waiter waiter) {
        synchronized (links) {
            waiter.previous = last;
            if (last == null) first = waiter;
            else last.next = waiter;
            return last = waiter;
        }
    }

    private void dequeue(Waiter waiter) {
        synchronized (links) {
            if (waiter.previous == null) first = waiter.next;
            else waiter.previous.next = waiter.next;
            if (waiter.next == null) last = waiter.previous;
            else waiter.next.previous = waiter.previous;
        }
    }

    private void wakeFirst() {
        Waiter waiter = first;
        if (waiter != null) waiter.thread.unpark();
    }

    private boolean attempt(boolean isShared, int amount) {
        return isShared ? tryAcquireShared(amount) >= 0 : tryAcquire(amount);
    }

    /** Waits in the queue, and tells whether it acquired. The thread's interrupt status is kept. */
    private boolean await(Waiter waiter, int amount, boolean isInterruptible, long deadline) {
        boolean hasAcquired = false, wasInterrupted = false;
        try {
            while (!(hasAcquired = first == waiter && attempt(waiter.isShared, amount))) {
                wasInterrupted |= Thread.interrupted();
                if ((wasInterrupted && isInterruptible) || Waiting.hasPassed(deadline)) break;
                waiter.thread.parkUntil(deadline);
            }
            return hasAcquired;
        } finally {
            dequeue(waiter);
            if (waiter.isShared || !hasAcquired) wakeFirst();
            if (wasInterrupted) waiter.thread.interrupt();
        }
    }

    private boolean acquireWithin(boolean isShared, int amount, long nanoseconds) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        if (
            attempt(isShared, amount) ||
            await(enqueue(new Waiter(isShared)), amount, true, Waiting.deadline(nanoseconds))
        ) return true;
        if (Thread.interrupted()) throw new InterruptedException();
        return false;
    }

    public final void acquire(int amount) {
        if (!tryAcquire(amount)) await(enqueue(new Waiter(false)), amount, false, Waiting.FOREVER);
    }

    public final void acquireShared(int amount) {
        if (tryAcquireShared(amount) < 0) await(enqueue(new Waiter(true)), amount, false, Waiting.FOREVER);
    }

    public final void acquireInterruptibly(int amount) throws InterruptedException {
        acquireWithin(false, amount, Waiting.FOREVER);
    }

    public final void acquireSharedInterruptibly(int amount) throws InterruptedException {
        acquireWithin(true, amount, Waiting.FOREVER);
    }

    public final boolean tryAcquireNanos(int amount, long nanoseconds) throws InterruptedException {
        return acquireWithin(false, amount, nanoseconds);
    }

    public final boolean tryAcquireSharedNanos(int amount, long nanoseconds) throws InterruptedException {
        return acquireWithin(true, amount, nanoseconds);
    }

    public final boolean release(int amount) {
        boolean isFree = tryRelease(amount);
        if (isFree) wakeFirst();
        return isFree;
    }

    public final boolean releaseShared(int amount) {
        boolean isFree = tryReleaseShared(amount);
        if (isFree) wakeFirst();
        return isFree;
    }

    public final boolean hasQueuedThreads() {
        return first != null;
    }

    public final Thread getFirstQueuedThread() {
        return first instanceof Waiter waiter ? waiter.thread : null;
    }

    public final boolean hasQueuedPredecessors() {
        return first instanceof Waiter waiter && waiter.thread != Thread.currentThread();
    }

    final boolean isFirstExclusive() {
        return first instanceof Waiter waiter && !waiter.isShared;
    }

    public final Collection<Thread> getQueuedThreads() {
        List<Thread> threads = new ArrayList<>();
        synchronized (links) {
            for (Waiter waiter = first; waiter != null; waiter = waiter.next) threads.add(waiter.thread);
        }
        return threads;
    }

    public final int getQueueLength() {
        return getQueuedThreads().size();
    }

    public final boolean isQueued(Thread thread) {
        return getQueuedThreads().contains(thread);
    }

    public final boolean hasWaiters(ConditionObject condition) {
        return getWaitQueueLength(condition) > 0;
    }

    public final int getWaitQueueLength(ConditionObject condition) {
        requireOwner();
        return (int) condition.waiters.stream().filter(waiter -> waiter.awaitsSignal).count();
    }

    private void requireOwner() {
        if (!isHeldExclusively()) throw new IllegalMonitorStateException();
    }

    public class ConditionObject implements Condition, Serializable {

        /** Guarded by the lock itself. */
        private final transient ArrayDeque<Waiter> waiters = new ArrayDeque<>();

        public ConditionObject() {}

        /** Moves a waiter to the lock's queue, unless that has been done. */
        private boolean transfer(Waiter waiter) {
            synchronized (links) {
                if (!waiter.awaitsSignal) return false;
                enqueue(waiter).awaitsSignal = false;
                return true;
            }
        }

        /** Tells whether a signal ended the wait. The thread's interrupt status is kept. */
        private boolean awaitSignal(boolean isInterruptible, long deadline) {
            requireOwner();
            Waiter waiter = new Waiter(false);
            waiter.awaitsSignal = true;
            waiters.add(waiter);
            int held = state;
            release(held);
            boolean wasInterrupted = false;
            while (
                waiter.awaitsSignal &&
                !((wasInterrupted |= Thread.interrupted()) && isInterruptible) &&
                !Waiting.hasPassed(deadline)
            ) waiter.thread.parkUntil(deadline);
            boolean gaveUp = transfer(waiter);
            AbstractQueuedSynchronizer.this.await(waiter, held, false, Waiting.FOREVER);
            if (gaveUp) waiters.remove(waiter);
            if (wasInterrupted) waiter.thread.interrupt();
            return !gaveUp;
        }

        @Override
        public final long awaitNanos(long nanoseconds) throws InterruptedException {
            long deadline = Waiting.deadline(nanoseconds);
            if (
                Thread.interrupted() || (!awaitSignal(true, deadline) && Thread.interrupted())
            ) throw new InterruptedException();
            return deadline - System.nanoTime();
        }

        @Override
        public final void awaitUninterruptibly() {
            awaitSignal(false, Waiting.FOREVER);
        }

        @Override
        public final void signal() {
            requireOwner();
            while (!waiters.isEmpty()) if (transfer(waiters.poll())) return;
        }

        @Override
        public final void signalAll() {
            requireOwner();
            while (!waiters.isEmpty()) transfer(waiters.poll());
        }
    }
}
