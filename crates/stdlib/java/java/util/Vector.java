package java.util;

public class Vector<E> extends Locked.OfList<E> implements Cloneable {

    public Vector() {
        this(10);
    }

    public Vector(int capacity) {
        super(new ArrayList<>(capacity));
    }

    public Vector(int capacity, int increment) {
        this(capacity);
    }

    public Vector(Collection<? extends E> other) {
        super(new ArrayList<>(other));
    }

    private int checked(int index) {
        if (index >= size() || index < 0) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    @Override
    public synchronized E get(int index) {
        return super.get(checked(index));
    }

    public E elementAt(int index) {
        return get(index);
    }

    public E firstElement() {
        return getFirst();
    }

    public synchronized E lastElement() {
        return getLast();
    }

    public void addElement(E element) {
        add(element);
    }

    public void insertElementAt(E element, int index) {
        add(index, element);
    }

    public void setElementAt(E element, int index) {
        set(index, element);
    }

    public boolean removeElement(Object element) {
        return remove(element);
    }

    public void removeElementAt(int index) {
        remove(checked(index));
    }

    public void removeAllElements() {
        clear();
    }

    public synchronized void setSize(int size) {
        while (size() < size) add(null);
        while (size() > size) removeLast();
    }

    public Enumeration<E> elements() {
        return Collections.enumeration(this);
    }

    @Override
    public synchronized Object clone() {
        Vector<E> copy = this instanceof Stack ? new Stack<>() : new Vector<>();
        copy.addAll(this);
        return copy;
    }

    public synchronized void copyInto(Object[] target) {
        System.arraycopy(toArray(), 0, target, 0, size());
    }

    public synchronized int indexOf(Object element, int start) {
        for (int i = start; i < size(); i++) if (Objects.equals(element, get(i))) return i;
        return -1;
    }
}
