package java.util;

import java.util.function.Function;

/** For the library: a map's keys, values and entries as collections. */
public final class MapViews {

    private MapViews() {}

    static boolean holds(Map<?, ?> map, Map.Entry<?, ?> entry) {
        return entry.getValue() == null
            ? map.get(entry.getKey()) == null && map.containsKey(entry.getKey())
            : entry.getValue().equals(map.get(entry.getKey()));
    }

    public record Mapped<T, R>(Iterator<T> source, Function<? super T, ? extends R> function) implements Iterator<R> {
        @Override
        public boolean hasNext() {
            return source.hasNext();
        }
        @Override
        public R next() {
            return function.apply(source.next());
        }
        @Override
        public void remove() {
            source.remove();
        }
    }

    public static class Keys<K, V> extends AbstractSet<K> {

        final Map<K, V> map;

        public Keys(Map<K, V> map) {
            this.map = map;
        }

        @Override
        public int size() {
            return map.size();
        }

        @Override
        public Iterator<K> iterator() {
            return new Mapped<>(map.entrySet().iterator(), Map.Entry::getKey);
        }

        @Override
        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        @Override
        public boolean remove(Object key) {
            boolean isPresent = map.containsKey(key);
            map.remove(key);
            return isPresent;
        }

        @Override
        public void clear() {
            map.clear();
        }
    }

    static class Values<K, V> extends AbstractCollection<V> {

        final Map<K, V> map;

        Values(Map<K, V> map) {
            this.map = map;
        }

        @Override
        public int size() {
            return map.size();
        }

        @Override
        public Iterator<V> iterator() {
            return new Mapped<>(map.entrySet().iterator(), Map.Entry::getValue);
        }

        @Override
        public void clear() {
            map.clear();
        }
    }

    public abstract static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {

        final Map<K, V> map;

        protected Entries(Map<K, V> map) {
            this.map = map;
        }

        @Override
        public int size() {
            return map.size();
        }

        @Override
        public boolean contains(Object other) {
            return other instanceof Map.Entry<?, ?> entry && holds(map, entry);
        }

        @Override
        public boolean remove(Object other) {
            return other instanceof Map.Entry<?, ?> entry && map.remove(entry.getKey(), entry.getValue());
        }
    }

    static class SequencedKeys<K, V> extends Keys<K, V> implements SequencedSet<K> {

        SequencedKeys(SequencedMap<K, V> map) {
            super(map);
        }

        @Override
        public SequencedSet<K> reversed() {
            return ((SequencedMap<K, V>) map).reversed().sequencedKeySet();
        }
    }

    static final class SequencedValues<K, V> extends Values<K, V> implements SequencedCollection<V> {

        SequencedValues(SequencedMap<K, V> map) {
            super(map);
        }

        @Override
        public SequencedCollection<V> reversed() {
            return ((SequencedMap<K, V>) map).reversed().sequencedValues();
        }
    }

    static final class SequencedEntries<K, V> extends Entries<K, V> implements SequencedSet<Map.Entry<K, V>> {

        SequencedEntries(SequencedMap<K, V> map) {
            super(map);
        }

        @Override
        public Iterator<Map.Entry<K, V>> iterator() {
            return map.entrySet().iterator();
        }

        @Override
        public SequencedSet<Map.Entry<K, V>> reversed() {
            return ((SequencedMap<K, V>) map).reversed().sequencedEntrySet();
        }
    }
}
