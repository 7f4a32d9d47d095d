package java.util.concurrent.locks;

import java.util.Collection;

/** What a lock or a semaphore tells of the threads that wait for its {@code synchronizer}. */
class QueueMethods {

    public final boolean isFair() {
        return synchronizer.isFair;
    }

    public final int getQueueLength() {
        return synchronizer.getQueueLength();
    }

    public final boolean hasQueuedThreads() {
        return synchronizer.hasQueuedThreads();
    }

    protected Collection<Thread> getQueuedThreads() {
        return synchronizer.getQueuedThreads();
    }
}
