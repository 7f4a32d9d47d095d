package java.util;

import ark.internal.Checks;
import ark.internal.Intrinsics;
import ark.internal.Sorts;
import java.io.Serializable;
import java.util.function.Predicate;

public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {

    private Object[] heap;
    private int size, modCount;
    private final Comparator<? super E> order;

    public PriorityQueue() {
        this(11, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this(11, order);
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        heap = new Object[capacity];
        this.order = order;
    }

    public PriorityQueue(Collection<? extends E> other) {
        order = (Comparator<? super E>) (other instanceof SortedSet<?> set
                ? set.comparator()
                : other instanceof PriorityQueue<?> queue ? queue.order : null);
        load(other.toArray());
    }

    private void load(Object[] elements) {
        size = elements.length;
        heap = Arrays.copyOf(Immutable.exactly(elements), size + 1);
        for (int i = size / 2 - 1; i >= 0; i--) siftDown(i, (E) heap[i]);
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public E peek() {
        return (E) heap[0];
    }

    @Override
    public boolean add(E element) {
        return offer(element);
    }

    @Override
    public boolean offer(E element) {
        Objects.requireNonNull(element);
        if (size == heap.length) heap = Arrays.copyOf(heap, size * 2);
        if (size == 0 && order == null && !(element instanceof Comparable)) Sorts.compareNaturally(element, element);
        siftUp(size, element);
        size++;
        modCount++;
        return true;
    }

    @Override
    public E poll() {
        return size == 0 ? null : removeAt(0);
    }

    private E removeAt(int index) {
        E removed = (E) heap[index], moved = (E) heap[--size];
        heap[size] = null;
        modCount++;
        if (index < size && siftDown(index, moved) == index) siftUp(index, moved);
        return removed;
    }

    private void siftUp(int index, E element) {
        Object[] array = heap;
        for (
            int parent;
            index > 0 && Collections.compare(order, element, (E) array[parent = (index - 1) >>> 1]) < 0;
            index = parent
        ) Intrinsics.set(array[index], array[parent]);
        Intrinsics.set(array[index], element);
    }

    private int siftDown(int index, E element) {
        Object[] array = heap;
        for (int count = size, child; (child = 2 * index + 1) < count; index = child) {
            E least = (E) array[child];
            if (child + 1 < count) {
                // Which child is the less is as good as random, so this must not branch.
                child += Intrinsics.convert(Collections.compare(order, least, (E) array[child + 1]) > 0);
                least = (E) array[child];
            }
            if (Collections.compare(order, element, least) <= 0) break;
            Intrinsics.set(array[index], least);
        }
        Intrinsics.set(array[index], element);
        return index;
    }

    private boolean removeFirstMatch(Predicate<Object> matches) {
        for (int i = 0; i < size; i++) if (matches.test(heap[i])) {
            removeAt(i);
            return true;
        }
        return false;
    }

    @Override
    public boolean remove(Object element) {
        return element != null && removeFirstMatch(element::equals);
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        List<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(filter)) return false;
        load(kept.toArray());
        modCount++;
        return true;
    }

    @Override
    public void clear() {
        Arrays.fill(heap, 0, size, null);
        size = 0;
        modCount++;
    }

    @Override
    public Object[] toArray() {
        return Arrays.copyOf(heap, size);
    }

    /** Removal reorders the heap, so from the first one on the iterator goes over a copy. */
    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private Object[] elements = heap;
            private final int count = size;
            private int next, expected = modCount;
            private Object last;

            @Override
            public boolean hasNext() {
                return next < count;
            }

            @Override
            public E next() {
                if (modCount != expected) Checks.modified();
                if (next >= count) Checks.noElement();
                return (E) (last = elements[next++]);
            }

            @Override
            public void remove() {
                if (last == null) throw new IllegalStateException();
                if (elements == heap) elements = toArray();
                removeFirstMatch(element -> element == last);
                last = null;
                expected = modCount;
            }
        };
    }
}
