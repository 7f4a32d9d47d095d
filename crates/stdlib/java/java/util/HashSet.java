package java.util;

import java.io.Serializable;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {

    final HashMap<E, Boolean> map;

    HashSet(HashMap<E, Boolean> map, Collection<? extends E> elements) {
        this.map = map;
        if (elements != null) addAll(elements);
    }

    public HashSet() {
        this(16);
    }

    public HashSet(int capacity) {
        this(capacity, 0.75f);
    }

    public HashSet(int capacity, float loadFactor) {
        map = new HashMap<>(capacity, loadFactor);
    }

    public HashSet(Collection<? extends E> other) {
        this(HashMap.newHashMap(Math.max(other.size(), 12)), other);
    }

    public static <E> HashSet<E> newHashSet(int count) {
        return new HashSet<>(HashMap.capacityFor(count));
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    @Override
    public boolean add(E element) {
        return map.putIfAbsent(element, true) == null;
    }

    @Override
    public boolean remove(Object element) {
        return map.remove(element) != null;
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return map.keyIterator();
    }

    @Override
    public Object clone() {
        return new HashSet<>((HashMap<E, Boolean>) map.clone(), null);
    }
}
