package java.util.concurrent.locks;

import ark.internal.Waiting;
import java.io.Serializable;
import java.util.concurrent.TimeUnit;

/** A stamp is the number of writes so far, with the mode that it was given for in its low bits. */
public class StampedLock implements Serializable {

    private static final int OPTIMISTIC = 1, READ = 2, WRITE = 3, MODES = 4;

    private long version = MODES;
    private int readers;
    private boolean isWritten;

    public synchronized long tryWriteLock() {
        if (isWritten || readers > 0) return 0;
        isWritten = true;
        version += MODES;
        return version + WRITE;
    }

    public synchronized long tryReadLock() {
        if (isWritten) return 0;
        readers++;
        return version + READ;
    }

    public synchronized long writeLock() {
        Waiting.awaitUninterruptibly(this, () -> !isWritten && readers == 0);
        return tryWriteLock();
    }

    public synchronized long readLock() {
        Waiting.awaitUninterruptibly(this, () -> !isWritten);
        return tryReadLock();
    }

    public synchronized long tryOptimisticRead() {
        return isWritten ? 0 : version + OPTIMISTIC;
    }

    public synchronized boolean validate(long stamp) {
        return stamp - (stamp % MODES) == version;
    }

    public synchronized long tryConvertToWriteLock(long stamp) {
        if (isWritten && stamp == version + WRITE) return stamp;
        if (!validate(stamp) || readers != (stamp % MODES == READ ? 1 : 0)) return 0;
        readers = 0;
        return tryWriteLock();
    }

    public synchronized void unlockWrite(long stamp) {
        if (!isWritten || stamp != version + WRITE) throw new IllegalMonitorStateException();
        isWritten = false;
        notifyAll();
    }

    public synchronized void unlockRead(long stamp) {
        if (readers == 0 || stamp != version + READ) throw new IllegalMonitorStateException();
        if (--readers == 0) notifyAll();
    }

    public void unlock(long stamp) {
        if (stamp % MODES == WRITE) unlockWrite(stamp);
        else unlockRead(stamp);
    }

    public synchronized boolean isWriteLocked() {
        return isWritten;
    }

    public synchronized boolean isReadLocked() {
        return readers > 0;
    }

    public synchronized int getReadLockCount() {
        return readers;
    }

    public synchronized long tryWriteLock(long time, TimeUnit unit) throws InterruptedException {
        return Waiting.until(this, () -> !isWritten && readers == 0, unit.toNanos(time)) ? tryWriteLock() : 0;
    }

    public synchronized long tryReadLock(long time, TimeUnit unit) throws InterruptedException {
        return Waiting.until(this, () -> !isWritten, unit.toNanos(time)) ? tryReadLock() : 0;
    }

    public synchronized long tryConvertToReadLock(long stamp) {
        if (!validate(stamp) || (stamp % MODES == WRITE) != isWritten) return 0;
        if (isWritten) unlockWrite(stamp);
        return stamp % MODES == READ ? stamp : tryReadLock();
    }
}
