package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;

/** The methods of a lock around an {@code ExclusiveSynchronizer} called {@code synchronizer}. */
class ExclusiveMethods {

    @Override
    public void lock() {
        synchronizer.acquire(1);
    }

    @Override
    public void lockInterruptibly() throws InterruptedException {
        synchronizer.acquireInterruptibly(1);
    }

    @Override
    public boolean tryLock() {
        return synchronizer.barge(1);
    }

    @Override
    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        return synchronizer.tryAcquireNanos(1, unit.toNanos(time));
    }

    @Override
    public void unlock() {
        synchronizer.release(1);
    }

    @Override
    public Condition newCondition() {
        return synchronizer.new ConditionObject();
    }

    public boolean isHeldByCurrentThread() {
        return synchronizer.isHeldExclusively();
    }

    public int getHoldCount() {
        return isHeldByCurrentThread() ? synchronizer.holds() : 0;
    }
}
