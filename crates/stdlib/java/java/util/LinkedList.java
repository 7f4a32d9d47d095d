package java.util;

import ark.internal.Checks;
import java.io.Serializable;

/** A chain with no cycle through the list itself, and none left behind in removed nodes. */
public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {

    private static final class Node<E> {

        E element;
        Node<E> previous, next;
    }

    private Node<E> first, last;
    private int size;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> other) {
        addAll(other);
    }

    @Override
    public int size() {
        return size;
    }

    private void insert(E element, Node<E> next) {
        Node<E> node = new Node<>();
        node.element = element;
        node.next = next;
        node.previous = next == null ? last : next.previous;
        if (node.previous == null) first = node;
        else node.previous.next = node;
        if (next == null) last = node;
        else next.previous = node;
        size++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        if (node == null) return null;
        if (node.previous == null) first = node.next;
        else node.previous.next = node.next;
        if (node.next == null) last = node.previous;
        else node.next.previous = node.previous;
        node.previous = node.next = null;
        size--;
        modCount++;
        return node.element;
    }

    @Override
    public void addFirst(E element) {
        insert(element, first);
    }

    @Override
    public void addLast(E element) {
        insert(element, null);
    }

    @Override
    public boolean addAll(Collection<? extends E> other) {
        return addAll(size, other);
    }

    @Override
    public E pollFirst() {
        return unlink(first);
    }

    @Override
    public E pollLast() {
        return unlink(last);
    }

    @Override
    public E peekFirst() {
        return first == null ? null : first.element;
    }

    @Override
    public E peekLast() {
        return last == null ? null : last.element;
    }

    @Override
    public Object clone() {
        return new LinkedList<>(this);
    }

    @Override
    public Iterator<E> descendingIterator() {
        return new Descending<>(listIterator(size));
    }

    private record Descending<E>(ListIterator<E> cursor) implements Iterator<E> {
        @Override
        public boolean hasNext() {
            return cursor.hasPrevious();
        }
        @Override
        public E next() {
            return cursor.previous();
        }
        @Override
        public void remove() {
            cursor.remove();
        }
    }

    @Override
    public LinkedList<E> reversed() {
        LinkedList<E> base = this;
        List<E> view = new ListViews.Reversed<>(this);
        return new LinkedList<>() {
            @Override
            public int size() {
                return base.size();
            }

            @Override
            public void addFirst(E element) {
                base.addLast(element);
            }

            @Override
            public void addLast(E element) {
                base.addFirst(element);
            }

            @Override
            public boolean addAll(Collection<? extends E> other) {
                return view.addAll(other);
            }

            @Override
            public E pollFirst() {
                return base.pollLast();
            }

            @Override
            public E pollLast() {
                return base.pollFirst();
            }

            @Override
            public E peekFirst() {
                return base.peekLast();
            }

            @Override
            public E peekLast() {
                return base.peekFirst();
            }

            @Override
            public Iterator<E> iterator() {
                return base.descendingIterator();
            }

            @Override
            public Iterator<E> descendingIterator() {
                return base.iterator();
            }

            @Override
            public ListIterator<E> listIterator(int index) {
                return view.listIterator(index);
            }
        };
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        checkPosition(index, size);
        return new Cursor(index);
    }

    private final class Cursor implements ListIterator<E> {

        private Node<E> next, current;
        private int index, expected = modCount;

        Cursor(int start) {
            if (start < size / 2) for (next = first; index < start; index++) next = next.next;
            else for (index = size; index > start; index--) next = before();
        }

        private Node<E> before() {
            return next == null ? last : next.previous;
        }

        private void check() {
            if (modCount != expected) Checks.modified();
        }

        @Override
        public boolean hasNext() {
            return index < size;
        }

        @Override
        public boolean hasPrevious() {
            return index > 0;
        }

        @Override
        public E next() {
            check();
            if (next == null) Checks.noElement();
            current = next;
            next = next.next;
            index++;
            return current.element;
        }

        @Override
        public E previous() {
            check();
            if (index == 0) Checks.noElement();
            current = next = before();
            index--;
            return current.element;
        }

        @Override
        public int nextIndex() {
            return index;
        }

        @Override
        public int previousIndex() {
            return index - 1;
        }

        private Node<E> current() {
            check();
            if (current == null) throw new IllegalStateException();
            return current;
        }

        @Override
        public void remove() {
            if (current() == next) next = next.next;
            else index--;
            unlink(current);
            current = null;
            expected = modCount;
        }

        @Override
        public void set(E element) {
            current().element = element;
        }

        @Override
        public void add(E element) {
            check();
            insert(element, next);
            index++;
            current = null;
            expected = modCount;
        }
    }
    // include DequeMethods
}
