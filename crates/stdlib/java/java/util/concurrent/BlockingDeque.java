package java.util.concurrent;

import java.util.Deque;

public interface BlockingDeque<E> extends BlockingQueue<E>, Deque<E> {
    void putFirst(E element) throws InterruptedException;
    E takeLast() throws InterruptedException;
boolean offerFirst(E element, long time, TimeUnit unit) throws InterruptedException;
E pollLast(long time, TimeUnit unit) throws InterruptedException;

default boolean offerLast(E element, long time, TimeUnit unit) throws InterruptedException { return offer(element, time, unit); }

default E pollFirst(long time, TimeUnit unit) throws InterruptedException { return poll(time, unit); }

    default void putLast(E element) throws InterruptedException {
        put(element);
    }

    default E takeFirst() throws InterruptedException {
        return take();
    }
}
