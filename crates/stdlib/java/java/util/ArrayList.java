package java.util;

import ark.internal.Checks;
import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {

    private Object[] elements;
    private int size;

    public ArrayList() {
        elements = new Object[0];
    }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> other) {
        elements = Immutable.exactly(other.toArray());
        size = elements.length;
    }

    private Object[] resize(int capacity) {
        Object[] larger = new Object[capacity];
        System.arraycopy(elements, 0, larger, 0, size);
        return elements = larger;
    }

    private Object[] grow(int wanted) {
        if (wanted < 0) Checks.outOfMemory();
        return resize(Math.max(wanted, Math.max(8, size < 1 << 16 ? size * 2 : size + (size >> 1))));
    }

    public void ensureCapacity(int wanted) {
        if (wanted > elements.length) grow(wanted);
    }

    public void trimToSize() {
        resize(size);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    private int checked(int index) {
        if (!Intrinsics.below(index, size)) Checks.index(index, size);
        return index;
    }

    @Override
    public E get(int index) {
        return (E) elements[checked(index)];
    }

    @Override
    public E set(int index, E element) {
        Object old = elements[checked(index)];
        Intrinsics.set(elements[index], element);
        return (E) old;
    }

    @Override
    public boolean add(E element) {
        Object[] array = elements;
        int end = size;
        if (!Intrinsics.below(end, array.length)) array = grow(end + 1);
        Intrinsics.set(array[end], element);
        size = end + 1;
        modCount++;
        return true;
    }

    private void open(int index, int count) {
        checkPosition(index, size);
        ensureCapacity(size + count);
        System.arraycopy(elements, index, elements, index + count, size - index);
        size += count;
        modCount++;
    }

    @Override
    public void add(int index, E element) {
        open(index, 1);
        elements[index] = element;
    }

    @Override
    public boolean addAll(Collection<? extends E> other) {
        return insertAll(size, other.toArray());
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> other) {
        return insertAll(index, other.toArray());
    }

    private boolean insertAll(int index, Object[] added) {
        open(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    @Override
    public E remove(int index) {
        Object old = elements[checked(index)];
        close(index, index + 1);
        return (E) old;
    }

    @Override
    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) close(index, index + 1);
        return index >= 0;
    }

    @Override
    protected void removeRange(int start, int end) {
        close(start, end);
    }

    private void close(int start, int end) {
        if (end < size) System.arraycopy(elements, end, elements, start, size - end);
        for (int count = end - start; count > 0; count--) elements[--size] = null;
        modCount++;
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        int count = size, kept = 0, expected = modCount;
        boolean[] doomed = new boolean[count];
        for (int i = 0; i < count && modCount == expected; i++) doomed[i] = filter.test((E) elements[i]);
        if (modCount != expected) Checks.modified();
        for (int i = 0; i < count; i++) if (!doomed[i]) elements[kept++] = elements[i];
        if (kept < count) close(kept, count);
        return kept < count;
    }

    @Override
    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    @Override
    public int indexOf(Object element) {
        for (int i = 0; i < size; i++) if (Objects.equals(element, elements[i])) return i;
        return -1;
    }

    @Override
    public Object[] toArray() {
        return Arrays.copyOf(elements, size);
    }

    @Override
    public void sort(Comparator<? super E> order) {
        Arrays.sort((E[]) elements, 0, size, order);
        modCount++;
    }

    @Override
    public void forEach(Consumer<? super E> action) {
        for (int i = 0, expected = modCount; i < size; i++) {
            action.accept((E) elements[i]);
            if (modCount != expected) Checks.modified();
        }
    }

    @Override
    public Object clone() {
        ArrayList<E> copy = Immutable.copy(() -> super.clone());
        copy.elements = toArray();
        return copy;
    }

    @Override
    public Iterator<E> iterator() {
        return new Forward();
    }

    private final class Forward implements Iterator<E> {

        private int next, expected = modCount;
        private boolean canRemove;

        @Override
        public boolean hasNext() {
            return next != size;
        }

        @Override
        public E next() {
            if (modCount != expected) Checks.modified();
            if (next >= size) Checks.noElement();
            canRemove = true;
            return (E) elements[next++];
        }

        @Override
        public void remove() {
            if (!canRemove) throw new IllegalStateException();
            if (modCount != expected) Checks.modified();
            ArrayList.this.remove(--next);
            canRemove = false;
            expected = modCount;
        }
    }
}
