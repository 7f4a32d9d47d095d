package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.Collection;

public class ConcurrentLinkedQueue<E> extends GuardedQueue<E> {

    public ConcurrentLinkedQueue() {
        super(new ArrayDeque<>(), Integer.MAX_VALUE);
    }

    public ConcurrentLinkedQueue(Collection<? extends E> other) {
        this();
        addAll(other);
    }
}
