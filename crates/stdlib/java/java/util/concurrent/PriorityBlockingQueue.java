package java.util.concurrent;

import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;

public class PriorityBlockingQueue<E> extends GuardedQueue<E> implements BlockingQueue<E> {

    public PriorityBlockingQueue() {
        this(11);
    }

    public PriorityBlockingQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) {
        super(new PriorityQueue<>(capacity, order), Integer.MAX_VALUE);
    }

public PriorityBlockingQueue(Collection<? extends E> other) { super(new PriorityQueue<>(other), Integer.MAX_VALUE); }
}
