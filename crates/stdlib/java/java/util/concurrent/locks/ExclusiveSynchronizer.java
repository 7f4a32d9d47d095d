package java.util.concurrent.locks;

/** A lock that one thread can hold many times. The state counts its holds. */
class ExclusiveSynchronizer extends AbstractQueuedSynchronizer {

    final boolean isFair;

    ExclusiveSynchronizer(boolean isFair) {
        this.isFair = isFair;
    }

    /** Takes the lock if it can, even ahead of threads that wait. */
    final boolean barge(int holds) {
        if (compareAndSetState(0, holds)) setExclusiveOwnerThread(Thread.currentThread());
        else if (isHeldExclusively()) setState(getState() + holds);
        else return false;
        return true;
    }

    @Override
    protected final boolean tryAcquire(int holds) {
        return (!isFair || isHeldExclusively() || !hasQueuedPredecessors()) && barge(holds);
    }

    @Override
    protected final boolean tryRelease(int holds) {
        if (!isHeldExclusively()) throw new IllegalMonitorStateException();
        boolean isFree = holdsIn(getState() - holds) == 0;
        if (isFree) setExclusiveOwnerThread(null);
        setState(getState() - holds);
        return isFree;
    }

    @Override
    protected final boolean isHeldExclusively() {
        return getExclusiveOwnerThread() == Thread.currentThread();
    }

    int holdsIn(int state) {
        return state;
    }

    final int holds() {
        return holdsIn(getState());
    }
}
