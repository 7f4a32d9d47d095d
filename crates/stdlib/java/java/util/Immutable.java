package java.util;

import ark.internal.Checks;
import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.function.Function;
import java.util.function.Predicate;

/** For the library: collections that cannot be changed, and read-only views of others. */
public final class Immutable {

    private Immutable() {}

    /** {@code elements} as a plain {@code Object[]}. */
    static Object[] exactly(Object[] elements) {
        if (Intrinsics.classOf(elements) == Intrinsics.classOf(new Object[0])) return elements;
        Object[] copy = new Object[elements.length];
        System.arraycopy(elements, 0, copy, 0, copy.length);
        return copy;
    }

    interface Cloning {
        Object run() throws CloneNotSupportedException;
    }

    static <T> T copy(Cloning cloning) {
        try {
            return (T) cloning.run();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    static <E> List<E> list(Object... elements) {
        for (Object element : elements) Objects.requireNonNull(element);
        return new Listed<>(elements, false);
    }

    /** Takes over {@code elements}, which may hold nulls. */
    public static <E> List<E> adopt(Object[] elements) {
        return new Listed<>(elements, true);
    }

    static <K, V> Map<K, V> pairs(Object... parts) {
        List<Map.Entry<K, V>> entries = new ArrayList<>();
        for (int i = 0; i < parts.length; i += 2) entries.add(Map.entry((K) parts[i], (V) parts[i + 1]));
        return map(entries);
    }

    static <K, V> Map<K, V> map(Collection<? extends Map.Entry<? extends K, ? extends V>> entries) {
        Map<K, V> map = new LinkedHashMap<>();
        for (Map.Entry<? extends K, ? extends V> entry : entries) if (
            map.put(Objects.requireNonNull(entry.getKey()), Objects.requireNonNull(entry.getValue())) != null
        ) throw new IllegalArgumentException("duplicate key: " + entry.getKey());
        return new MapView<>(map);
    }

    abstract static class ReadOnlyList<E> extends AbstractList<E> implements RandomAccess, Serializable {

        @Override
        public void sort(Comparator<? super E> order) {
            throw new UnsupportedOperationException();
        }
        // include ReadOnlyMethods
    }

    static final class Listed<E> extends ReadOnlyList<E> {

        private final Object[] elements;
        final boolean allowsNull;

        Listed(Object[] elements, boolean allowsNull) {
            this.elements = elements;
            this.allowsNull = allowsNull;
        }

        @Override
        public int size() {
            return elements.length;
        }

        @Override
        public E get(int index) {
            if (
                !allowsNull && !Intrinsics.below(index, elements.length) && elements.length <= 2
            ) throw new IndexOutOfBoundsException("Index: " + index + " Size: " + elements.length);
            return (E) elements[index];
        }

        @Override
        public Object[] toArray() {
            return elements.clone();
        }

        @Override
        public boolean contains(Object element) {
            return super.contains(allowsNull ? element : Objects.requireNonNull(element));
        }

        @Override
        public Iterator<E> iterator() {
            return new Iterator<>() {
                private int next;

                @Override
                public boolean hasNext() {
                    return next < elements.length;
                }

                @Override
                public E next() {
                    if (!hasNext()) Checks.noElement();
                    return (E) elements[next++];
                }

                @Override
                public void remove() {
                    throw new UnsupportedOperationException();
                }
            };
        }
    }

    static <E> Iterator<E> iterator(Iterator<? extends E> source) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return source.hasNext();
            }

            @Override
            public E next() {
                return source.next();
            }
        };
    }

    static final class ListView<E> extends ReadOnlyList<E> {

        private final List<? extends E> base;

        ListView(List<? extends E> base) {
            this.base = Objects.requireNonNull(base);
        }

        @Override
        public int size() {
            return base.size();
        }

        @Override
        public E get(int index) {
            return base.get(index);
        }

        @Override
        public Iterator<E> iterator() {
            return Immutable.iterator(base.iterator());
        }
    }

    static class View<E> extends AbstractCollection<E> implements Serializable {

        final Collection<? extends E> base;

        View(Collection<? extends E> base) {
            this.base = Objects.requireNonNull(base);
        }

        @Override
        public int size() {
            return base.size();
        }

        @Override
        public boolean contains(Object element) {
            return base.contains(element);
        }

        @Override
        public Iterator<E> iterator() {
            return Immutable.iterator(base.iterator());
        }
        // include ReadOnlyMethods
    }

    static class SetView<E> extends View<E> implements Set<E> {

        SetView(Set<? extends E> base) {
            super(base);
        }

        @Override
        public boolean equals(Object other) {
            return other == this || base.equals(other);
        }

        @Override
        public int hashCode() {
            return base.hashCode();
        }
    }

    static final class MapView<K, V> extends ForwardingMap<K, V> implements Serializable {

        MapView(Map<K, V> base) {
            super(base);
        }

        @Override
        public V getOrDefault(Object key, V fallback) {
            return base.getOrDefault(key, fallback);
        }

        @Override
        public V put(K key, V value) {
            throw new UnsupportedOperationException();
        }

        @Override
        public V putIfAbsent(K key, V value) {
            throw new UnsupportedOperationException();
        }

        @Override
        public V computeIfAbsent(K key, Function<? super K, ? extends V> create) {
            throw new UnsupportedOperationException();
        }

        @Override
        public V remove(Object key) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void clear() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Set<Entry<K, V>> entrySet() {
            return new SetView<>(base.entrySet()) {
                @Override
                public Iterator<Entry<K, V>> iterator() {
                    return new MapViews.Mapped<>(super.iterator(), SimpleImmutableEntry::new);
                }
            };
        }
    }
}
