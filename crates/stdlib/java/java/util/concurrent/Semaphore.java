package java.util.concurrent;

import ark.internal.Waiting;
import java.io.Serializable;

public class Semaphore implements Serializable {

    private int permits, greedy;

    public Semaphore(int permits) {
        this.permits = permits;
    }

    public Semaphore(int permits, boolean isFair) {
        this(permits);
    }

    public boolean tryAcquire() {
        return tryAcquire(1);
    }

    public synchronized boolean tryAcquire(int count) {
        if (permits < count) return false;
        permits -= count;
        return true;
    }

    public boolean tryAcquire(long time, TimeUnit unit) throws InterruptedException {
        return tryAcquire(1, time, unit);
    }

    public synchronized boolean tryAcquire(int count, long time, TimeUnit unit) throws InterruptedException {
        greedy += count - 1;
        try {
            return Waiting.until(this, () -> tryAcquire(count), unit.toNanos(time));
        } finally {
            greedy -= count - 1;
        }
    }

    public void acquire() throws InterruptedException {
        acquire(1);
    }

    public void acquire(int count) throws InterruptedException {
        tryAcquire(count, Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    public synchronized void acquireUninterruptibly() {
        Waiting.awaitUninterruptibly(this, this::tryAcquire);
    }

    public void release() {
        release(1);
    }

    /** One permit serves one waiter, unless some want several. */
    public synchronized void release(int count) {
        permits += count;
        if (count == 1 && greedy == 0) notify();
        else notifyAll();
    }

    public synchronized int availablePermits() {
        return permits;
    }

    public synchronized int drainPermits() {
        int taken = permits;
        permits = 0;
        return taken;
    }
}
