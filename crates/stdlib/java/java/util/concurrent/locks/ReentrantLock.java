package java.util.concurrent.locks;

import java.io.Serializable;

public class ReentrantLock extends OwnedLock implements Serializable {

    private final boolean isFair;

    public ReentrantLock() {
        this(false);
    }

    public ReentrantLock(boolean isFair) {
        super(new Object());
        this.isFair = isFair;
    }

    public final boolean isFair() {
        return isFair;
    }

    public boolean isLocked() {
        return owner != null;
    }

    public final int getQueueLength() {
        synchronized (monitor) {
            return waiting;
        }
    }

    public final boolean hasQueuedThreads() {
        return getQueueLength() > 0;
    }
}
