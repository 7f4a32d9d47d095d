package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

public class ReentrantLock implements Lock, Serializable {

    private final ExclusiveSynchronizer synchronizer;

    public ReentrantLock() {
        this(false);
    }

    public ReentrantLock(boolean isFair) {
        synchronizer = new ExclusiveSynchronizer(isFair);
    }

    // include ExclusiveMethods

    // include QueueMethods

    public boolean isLocked() {
        return synchronizer.holds() > 0;
    }

    protected Thread getOwner() {
        return synchronizer.getExclusiveOwnerThread();
    }

    public final boolean hasQueuedThread(Thread thread) {
        return synchronizer.isQueued(thread);
    }

    public boolean hasWaiters(Condition condition) {
        return getWaitQueueLength(condition) > 0;
    }

    public int getWaitQueueLength(Condition condition) {
        return synchronizer.getWaitQueueLength((AbstractQueuedSynchronizer.ConditionObject) condition);
    }

    @Override
    public String toString() {
        return (
            super.toString() +
            (getOwner() instanceof Thread owner ? "[Locked by thread " + owner.getName() + "]" : "[Unlocked]")
        );
    }
}
