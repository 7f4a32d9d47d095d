package java.util.concurrent;

import ark.internal.Waiting;
import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Iterator;
import java.util.Queue;
import java.util.Snapshots;
import java.util.function.BooleanSupplier;

/** A queue behind a monitor, with a capacity. */
abstract class GuardedQueue<E> extends AbstractQueue<E> implements Serializable {

    final Queue<E> base;
    private final int capacity;
    private int waiting;

    GuardedQueue(Queue<E> base, int capacity) {
        if (capacity <= 0) throw new IllegalArgumentException();
        this.base = base;
        this.capacity = capacity;
    }

    final <R> R changed(R result) {
        if (waiting > 0) notifyAll();
        return result;
    }

    final boolean await(BooleanSupplier condition, long time, TimeUnit unit) throws InterruptedException {
        waiting++;
        try {
            return Waiting.until(this, condition, unit.toNanos(time));
        } finally {
            waiting--;
        }
    }

    public synchronized int remainingCapacity() {
        return capacity - base.size();
    }

    @Override
    public synchronized int size() {
        return base.size();
    }

    @Override
    public synchronized E peek() {
        return base.peek();
    }

    @Override
    public synchronized boolean offer(E element) {
        return remainingCapacity() > 0 && changed(base.offer(element));
    }

    @Override
    public synchronized E poll() {
        return base.isEmpty() ? null : changed(base.poll());
    }

    @Override
    public synchronized boolean remove(Object element) {
        return changed(base.remove(element));
    }

    public synchronized boolean offer(E element, long time, TimeUnit unit) throws InterruptedException {
        return await(() -> remainingCapacity() > 0, time, unit) && offer(element);
    }

    public synchronized E poll(long time, TimeUnit unit) throws InterruptedException {
        return await(() -> !base.isEmpty(), time, unit) ? poll() : null;
    }

    @Override
    public synchronized Iterator<E> iterator() {
        return Snapshots.iterator(base.toArray(), this::remove);
    }
}
