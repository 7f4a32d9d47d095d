package java.util;

import ark.internal.Checks;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {

    protected AbstractQueue() {}

    @Override
    public boolean add(E element) {
        if (offer(element)) return true;
        throw new IllegalStateException("Queue full");
    }

    private E present(E element) {
        if (element == null) Checks.noElement();
        return element;
    }

    @Override
    public E remove() {
        return present(poll());
    }

    @Override
    public E element() {
        return present(peek());
    }

    @Override
    public void clear() {
        while (poll() != null) continue;
    }
}
