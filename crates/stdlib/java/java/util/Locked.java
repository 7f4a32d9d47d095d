package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** For the library: collections that hold their own lock around each call to another. */
public final class Locked {

    private Locked() {}

    public static class OfCollection<E> extends AbstractCollection<E> implements Serializable {

        private final Collection<E> base;

        public OfCollection(Collection<E> base) {
            this.base = base;
        }

        @Override
        public Iterator<E> iterator() {
            return base.iterator();
        }
        // include LockedCollectionMethods
    }

    public static class OfSet<E> extends AbstractSet<E> implements Serializable {

        private final Set<E> base;

        public OfSet(Set<E> base) {
            this.base = base;
        }

        @Override
        public Iterator<E> iterator() {
            return base.iterator();
        }
        // include LockedCollectionMethods
    }

    public static class OfList<E> extends AbstractList<E> implements RandomAccess, Serializable {

        private final List<E> base;

        public OfList(List<E> base) {
            this.base = base;
        }

        @Override
        public synchronized E get(int index) {
            return base.get(index);
        }

        @Override
        public synchronized E set(int index, E element) {
            return base.set(index, element);
        }

        @Override
        public synchronized void add(int index, E element) {
            base.add(index, element);
        }

        @Override
        public synchronized E remove(int index) {
            return base.remove(index);
        }

        @Override
        public synchronized int indexOf(Object element) {
            return base.indexOf(element);
        }

        @Override
        public synchronized void sort(Comparator<? super E> order) {
            base.sort(order);
        }

        @Override
        public synchronized void forEach(Consumer<? super E> action) {
            iterator().forEachRemaining(action);
        }

        @Override
        public Iterator<E> iterator() {
            return base.iterator();
        }

        @Override
        public ListIterator<E> listIterator(int index) {
            return base.listIterator(index);
        }
        // include LockedCollectionMethods
    }

    public static class OfMap<K, V> extends ForwardingMap<K, V> implements Serializable {

        public OfMap(Map<K, V> base) {
            super(base);
        }

        @Override
        public synchronized int size() {
            return base.size();
        }

        @Override
        public synchronized boolean containsKey(Object key) {
            return base.containsKey(key);
        }

        @Override
        public synchronized V get(Object key) {
            return base.get(key);
        }

        @Override
        public synchronized V getOrDefault(Object key, V fallback) {
            return base.getOrDefault(key, fallback);
        }

        @Override
        public synchronized V put(K key, V value) {
            return base.put(key, value);
        }

        @Override
        public synchronized V putIfAbsent(K key, V value) {
            return base.putIfAbsent(key, value);
        }

        @Override
        public synchronized V remove(Object key) {
            return base.remove(key);
        }

        @Override
        public synchronized boolean remove(Object key, Object value) {
            return base.remove(key, value);
        }

        @Override
        public synchronized V replace(K key, V value) {
            return base.replace(key, value);
        }

        @Override
        public synchronized boolean replace(K key, V expected, V value) {
            return base.replace(key, expected, value);
        }

        @Override
        public synchronized void clear() {
            base.clear();
        }

        @Override
        public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> create) {
            return super.computeIfAbsent(key, create);
        }

        @Override
        public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
            return super.computeIfPresent(key, change);
        }

        @Override
        public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
            return super.compute(key, change);
        }

        @Override
        public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
            return super.merge(key, value, combine);
        }
    }
}
