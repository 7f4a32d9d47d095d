package java.util.concurrent;

import ark.internal.Waiting;

public class LinkedBlockingDeque<E> extends ConcurrentLinkedDeque<E> implements BlockingDeque<E> {

    public LinkedBlockingDeque() {}

    public LinkedBlockingDeque(int capacity) {
        super(capacity);
    }

    @Override
    public synchronized void putFirst(E element) throws InterruptedException {
        await(() -> offerFirst(element), Waiting.FOREVER, TimeUnit.NANOSECONDS);
    }

    @Override
    public synchronized E takeLast() throws InterruptedException {
        await(() -> !isEmpty(), Waiting.FOREVER, TimeUnit.NANOSECONDS);
        return pollLast();
    }
}
