package java.util.concurrent;

import ark.internal.Waiting;
import java.util.Collection;

public class LinkedBlockingDeque<E> extends ConcurrentLinkedDeque<E> implements BlockingDeque<E> {

    public LinkedBlockingDeque() {}

public LinkedBlockingDeque(Collection<? extends E> other) { super(other); }

    public LinkedBlockingDeque(int capacity) {
        super(capacity);
    }

    @Override
    public synchronized void putFirst(E element) throws InterruptedException {
        offerFirst(element, Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    @Override
    public synchronized E takeLast() throws InterruptedException {
        return pollLast(Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

@Override
public synchronized boolean offerFirst(E element, long time, TimeUnit unit) throws InterruptedException { return await(() -> offerFirst(element), time, unit); }

@Override
public synchronized E pollLast(long time, TimeUnit unit) throws InterruptedException { return await(() -> !isEmpty(), time, unit) ? pollLast() : null; }
}
