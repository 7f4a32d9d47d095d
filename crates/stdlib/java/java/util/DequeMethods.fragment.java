package java.util;

import ark.internal.Checks;

class DequeMethods {

    @Override
    public boolean add(E element) {
        addLast(element);
        return true;
    }

    @Override
    public boolean offer(E element) {
        return add(element);
    }

    @Override
    public boolean offerLast(E element) {
        return add(element);
    }

    @Override
    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    @Override
    public void push(E element) {
        addFirst(element);
    }

    private void requireElement() {
        if (isEmpty()) Checks.noElement();
    }

    @Override
    public E removeFirst() {
        requireElement();
        return pollFirst();
    }

    @Override
    public E removeLast() {
        requireElement();
        return pollLast();
    }

    @Override
    public E getFirst() {
        requireElement();
        return peekFirst();
    }

    @Override
    public E getLast() {
        requireElement();
        return peekLast();
    }

    @Override
    public E remove() {
        return removeFirst();
    }

    @Override
    public E pop() {
        return removeFirst();
    }

    @Override
    public E element() {
        return getFirst();
    }

    @Override
    public E poll() {
        return pollFirst();
    }

    @Override
    public E peek() {
        return peekFirst();
    }

    @Override
    public boolean removeFirstOccurrence(Object element) {
        return remove(element);
    }

    @Override
    public boolean removeLastOccurrence(Object element) {
        return new ReversedDeque<>(this).remove(element);
    }
}
