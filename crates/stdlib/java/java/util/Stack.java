package java.util;

public class Stack<E> extends Vector<E> {

    private int top() {
        if (isEmpty()) throw new EmptyStackException();
        return size() - 1;
    }

    public E push(E element) {
        add(element);
        return element;
    }

    public synchronized E pop() {
        return remove(top());
    }

    public synchronized E peek() {
        return get(top());
    }

    public boolean empty() {
        return isEmpty();
    }

    public synchronized int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : size() - index;
    }
}
