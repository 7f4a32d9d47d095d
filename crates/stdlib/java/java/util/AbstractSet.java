package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {

    protected AbstractSet() {}

    @Override
    public boolean equals(Object other) {
        return other == this || (other instanceof Set<?> set && set.size() == size() && containsAll(set));
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (E element : this) hash += Objects.hashCode(element);
        return hash;
    }

    @Override
    public boolean removeAll(Collection<?> other) {
        if (size() <= other.size()) return super.removeAll(other);
        boolean isChanged = false;
        for (Object element : other) isChanged |= remove(element);
        return isChanged;
    }
}
