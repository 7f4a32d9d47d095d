package java.util.concurrent;

import java.util.ArrayDeque;

/** Holds an element only while a taker is waiting for it. */
public class SynchronousQueue<E> extends GuardedQueue<E> implements BlockingQueue<E> {

    private int takers;

    public SynchronousQueue() {
        super(new ArrayDeque<>(), Integer.MAX_VALUE);
    }

    @Override
    public synchronized int remainingCapacity() {
        return takers - base.size();
    }

    @Override
    public synchronized E poll(long time, TimeUnit unit) throws InterruptedException {
        changed(takers++);
        try {
            return super.poll(time, unit);
        } finally {
            takers--;
        }
    }

    public SynchronousQueue(boolean isFair) {
        this();
    }
}
