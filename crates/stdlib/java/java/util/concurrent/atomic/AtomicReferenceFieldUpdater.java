package java.util.concurrent.atomic;

import ark.internal.Cell;

public class AtomicReferenceFieldUpdater<T, V> {

    private final Cell cell;

    private AtomicReferenceFieldUpdater(Cell cell) {
        this.cell = cell;
    }

    public static <U, W> AtomicReferenceFieldUpdater<U, W> newUpdater(Class<U> owner, Class<W> type, String name) {
        return new AtomicReferenceFieldUpdater<>(Cell.of(owner, name));
    }

    public V get(T holder) {
        return (V) cell.get(holder, 0);
    }

    public void set(T holder, V value) {
        cell.set(holder, 0, value);
    }

    public void lazySet(T holder, V value) {
        set(holder, value);
    }

    public boolean compareAndSet(T holder, V expected, V replacement) {
        return cell.compareAndSet(holder, 0, expected, replacement);
    }

    public V getAndSet(T holder, V value) {
        return (V) cell.getAndUpdate(holder, 0, old -> value);
    }
}
