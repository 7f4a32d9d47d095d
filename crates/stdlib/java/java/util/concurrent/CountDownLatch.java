package java.util.concurrent;

import ark.internal.Waiting;

public class CountDownLatch {

    private int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public synchronized void countDown() {
        if (count > 0 && --count == 0) notifyAll();
    }

    public synchronized long getCount() {
        return count;
    }

    public void await() throws InterruptedException {
        await(Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    public synchronized boolean await(long time, TimeUnit unit) throws InterruptedException {
        return Waiting.until(this, () -> count == 0, unit.toNanos(time));
    }
}
