package java.util;

import java.util.function.Predicate;

class LockedCollectionMethods {

    @Override
    public synchronized int size() {
        return base.size();
    }

    @Override
    public synchronized boolean contains(Object element) {
        return base.contains(element);
    }

    @Override
    public synchronized Object[] toArray() {
        return base.toArray();
    }

    @Override
    public synchronized boolean add(E element) {
        return base.add(element);
    }

    @Override
    public synchronized boolean addAll(Collection<? extends E> other) {
        return base.addAll(other);
    }

    @Override
    public synchronized boolean remove(Object element) {
        return base.remove(element);
    }

    @Override
    public synchronized boolean removeIf(Predicate<? super E> filter) {
        return base.removeIf(filter);
    }

    @Override
    public synchronized void clear() {
        base.clear();
    }

    @Override
    public synchronized String toString() {
        return base.toString();
    }
}
