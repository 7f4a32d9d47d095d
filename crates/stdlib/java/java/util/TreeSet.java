package java.util;

import java.io.Serializable;

public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {

    final NavigableMap<E, Object> map;
    private final boolean canAdd;

    /** For the library: the keys of {@code map}. */
    public TreeSet(NavigableMap<E, ?> map, boolean canAdd) {
        this.map = (NavigableMap<E, Object>) map;
        this.canAdd = canAdd;
    }

    public TreeSet() {
        this(new TreeMap<>(), true);
    }

    public TreeSet(Comparator<? super E> order) {
        this(new TreeMap<>(order), true);
    }

    public TreeSet(Collection<? extends E> other) {
        this();
        addAll(other);
    }

    public TreeSet(SortedSet<E> other) {
        this(other.comparator());
        addAll(other);
    }

    private E keyOf(Map.Entry<E, ?> entry) {
        return entry == null ? null : entry.getKey();
    }

    private NavigableSet<E> view(NavigableMap<E, Object> part) {
        return new TreeSet<>(part, canAdd);
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean isEmpty() {
        return map.isEmpty();
    }

    @Override
    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    @Override
    public boolean add(E element) {
        return canAdd ? map.put(element, true) == null : super.add(element);
    }

    @Override
    public boolean remove(Object element) {
        return canAdd ? map.remove(element) != null : new MapViews.Keys<>(map).remove(element);
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return new MapViews.Keys<>(map).iterator();
    }

    @Override
    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    @Override
    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    @Override
    public E first() {
        return map.firstKey();
    }

    @Override
    public E last() {
        return map.lastKey();
    }

    @Override
    public E lower(E element) {
        return map.lowerKey(element);
    }

    @Override
    public E floor(E element) {
        return map.floorKey(element);
    }

    @Override
    public E ceiling(E element) {
        return map.ceilingKey(element);
    }

    @Override
    public E higher(E element) {
        return map.higherKey(element);
    }

    @Override
    public E pollFirst() {
        return keyOf(map.pollFirstEntry());
    }

    @Override
    public E pollLast() {
        return keyOf(map.pollLastEntry());
    }

    @Override
    public NavigableSet<E> descendingSet() {
        return view(map.descendingMap());
    }

    @Override
    public NavigableSet<E> subSet(E from, boolean includesFrom, E to, boolean includesTo) {
        return view(map.subMap(from, includesFrom, to, includesTo));
    }

    @Override
    public NavigableSet<E> headSet(E to, boolean includesTo) {
        return view(map.headMap(to, includesTo));
    }

    @Override
    public NavigableSet<E> tailSet(E from, boolean includesFrom) {
        return view(map.tailMap(from, includesFrom));
    }

    @Override
    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    @Override
    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    @Override
    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    @Override
    public Object clone() {
        return new TreeSet<>(this);
    }
}
