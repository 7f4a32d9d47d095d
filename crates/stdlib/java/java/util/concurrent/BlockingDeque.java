package java.util.concurrent;

import java.util.Deque;

public interface BlockingDeque<E> extends BlockingQueue<E>, Deque<E> {
    void putFirst(E element) throws InterruptedException;
    E takeLast() throws InterruptedException;

    default void putLast(E element) throws InterruptedException {
        put(element);
    }

    default E takeFirst() throws InterruptedException {
        return take();
    }
}
