package java.util;

public abstract class AbstractSequentialList<E> extends AbstractList<E> {

    protected AbstractSequentialList() {}

    @Override
    public abstract ListIterator<E> listIterator(int index);

    private ListIterator<E> at(int index) {
        if (index < 0 || index >= size()) throw outside(index, size());
        return listIterator(index);
    }

    @Override
    public E get(int index) {
        return at(index).next();
    }

    @Override
    public E set(int index, E element) {
        ListIterator<E> cursor = at(index);
        E old = cursor.next();
        cursor.set(element);
        return old;
    }

    @Override
    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    @Override
    public E remove(int index) {
        ListIterator<E> cursor = at(index);
        E old = cursor.next();
        cursor.remove();
        return old;
    }
}
