package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {

    protected AbstractCollection() {}

    @Override
    public abstract Iterator<E> iterator();

    @Override
    public abstract int size();

    @Override
    public boolean isEmpty() {
        return size() == 0;
    }

    @Override
    public boolean contains(Object wanted) {
        for (E element : this) if (Objects.equals(wanted, element)) return true;
        return false;
    }

    @Override
    public Object[] toArray() {
        Object[] elements = new Object[size()];
        int count = 0;
        for (E element : this) {
            if (count == elements.length) elements = Arrays.copyOf(elements, count * 2 + 1);
            elements[count++] = element;
        }
        return count == elements.length ? elements : Arrays.copyOf(elements, count);
    }

    @Override
    public <T> T[] toArray(T[] array) {
        Object[] elements = toArray();
        if (array.length < elements.length) array = Arrays.newLike(array, elements.length);
        else if (array.length > elements.length) array[elements.length] = null;
        System.arraycopy(elements, 0, array, 0, elements.length);
        return array;
    }

    @Override
    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean remove(Object wanted) {
        for (Iterator<E> elements = iterator(); elements.hasNext();) if (Objects.equals(wanted, elements.next())) {
            elements.remove();
            return true;
        }
        return false;
    }

    @Override
    public boolean containsAll(Collection<?> other) {
        for (Object element : other) if (!contains(element)) return false;
        return true;
    }

    @Override
    public boolean addAll(Collection<? extends E> other) {
        boolean isChanged = false;
        for (E element : other) isChanged |= add(element);
        return isChanged;
    }

    @Override
    public boolean removeAll(Collection<?> other) {
        return removeIf(other::contains);
    }

    @Override
    public boolean retainAll(Collection<?> other) {
        Objects.requireNonNull(other);
        return removeIf(element -> !other.contains(element));
    }

    @Override
    public void clear() {
        removeIf(element -> true);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E element : this) text.add(element == this ? "(this Collection)" : String.valueOf(element));
        return text.toString();
    }
}
