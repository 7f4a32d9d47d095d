package java.util;

import ark.internal.Checks;
import java.util.function.UnaryOperator;

public interface List<E> extends SequencedCollection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    E remove(int index);
    boolean addAll(int index, Collection<? extends E> other);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int start, int end);

    default void replaceAll(UnaryOperator<E> change) {
        for (ListIterator<E> elements = listIterator(); elements.hasNext();) elements.set(
            change.apply(elements.next())
        );
    }

    default void sort(Comparator<? super E> order) {
        E[] elements = (E[]) toArray();
        Arrays.sort(elements, order);
        Collections.overwrite(this, elements);
    }

    private int lastIndex() {
        if (isEmpty()) Checks.noElement();
        return size() - 1;
    }

    @Override
    default void addFirst(E element) {
        add(0, element);
    }

    @Override
    default void addLast(E element) {
        add(element);
    }

    @Override
    default E getFirst() {
        lastIndex();
        return get(0);
    }

    @Override
    default E getLast() {
        return get(lastIndex());
    }

    @Override
    default E removeFirst() {
        lastIndex();
        return remove(0);
    }

    @Override
    default E removeLast() {
        return remove(lastIndex());
    }

    @Override
    default List<E> reversed() {
        return new ListViews.Reversed<>(this);
    }

    @SafeVarargs
    static <E> List<E> of(E... elements) {
        return Immutable.list(Arrays.asList(elements).toArray());
    }

    static <E> List<E> of() {
        return Collections.emptyList();
    }

    static <E> List<E> of(E element) {
        return Immutable.list(element);
    }

    static <E> List<E> of(E first, E second) {
        return Immutable.list(first, second);
    }

    static <E> List<E> of(E first, E second, E third) {
        return Immutable.list(first, second, third);
    }

    static <E> List<E> copyOf(Collection<? extends E> elements) {
        return elements instanceof Immutable.Listed<?> list && !list.allowsNull
            ? (List<E>) elements
            : Immutable.list(elements.toArray());
    }
}
