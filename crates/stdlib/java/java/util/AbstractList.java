package java.util;

import ark.internal.Checks;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {

    protected transient int modCount;

    protected AbstractList() {}

    @Override
    public abstract E get(int index);

    @Override
    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    static void checkPosition(int index, int size) {
        if (index < 0 || index > size) throw outside(index, size);
    }

    static RuntimeException outside(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> other) {
        checkPosition(index, size());
        Object[] added = other.toArray();
        for (Object element : added) add(index++, (E) element);
        return added.length > 0;
    }

    @Override
    public int indexOf(Object wanted) {
        int index = 0;
        for (E element : this) {
            if (Objects.equals(wanted, element)) return index;
            index++;
        }
        return -1;
    }

    @Override
    public int lastIndexOf(Object wanted) {
        for (ListIterator<E> elements = listIterator(size()); elements.hasPrevious();) if (
            Objects.equals(wanted, elements.previous())
        ) return elements.nextIndex();
        return -1;
    }

    @Override
    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int start, int end) {
        while (end > start) remove(--end);
    }

    @Override
    public Iterator<E> iterator() {
        return listIterator();
    }

    @Override
    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        checkPosition(index, size());
        return new Cursor(index);
    }

    @Override
    public List<E> subList(int start, int end) {
        if (start < 0 || end > size()) throw new IndexOutOfBoundsException(
            start < 0 ? "fromIndex = " + start : "toIndex = " + end
        );
        Arrays.checkRange(end, start, end);
        return new ListViews.Part<>(this, start, end - start);
    }

    @Override
    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List<?> list) || list.size() != size()) return false;
        Iterator<?> others = list.iterator();
        for (E element : this) if (!Objects.equals(element, others.next())) return false;
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    private final class Cursor implements ListIterator<E> {

        private int next, last = -1, expected = modCount;

        Cursor(int next) {
            this.next = next;
        }

        private void check() {
            if (modCount != expected) Checks.modified();
        }

        private E visit(int index) {
            check();
            if (index < 0 || index >= size()) Checks.noElement();
            return get(last = index);
        }

        @Override
        public boolean hasNext() {
            return next != size();
        }

        @Override
        public E next() {
            E element = visit(next);
            next++;
            return element;
        }

        @Override
        public boolean hasPrevious() {
            return next != 0;
        }

        @Override
        public E previous() {
            E element = visit(next - 1);
            next--;
            return element;
        }

        @Override
        public int nextIndex() {
            return next;
        }

        @Override
        public int previousIndex() {
            return next - 1;
        }

        private int last() {
            if (last < 0) throw new IllegalStateException();
            check();
            return last;
        }

        @Override
        public void remove() {
            AbstractList.this.remove(last());
            next = last;
            last = -1;
            expected = modCount;
        }

        @Override
        public void set(E element) {
            AbstractList.this.set(last(), element);
        }

        @Override
        public void add(E element) {
            check();
            AbstractList.this.add(next, element);
            next++;
            last = -1;
            expected = modCount;
        }
    }
}
