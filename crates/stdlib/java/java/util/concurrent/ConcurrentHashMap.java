package java.util.concurrent;

import java.util.HashMap;
import java.util.Locked;
import java.util.Map;
import java.util.MapViews;
import java.util.Objects;
import java.util.Set;

/** One lock guards the whole table, and iteration goes over a copy. */
public class ConcurrentHashMap<K, V> extends Locked.OfMap<K, V> implements ConcurrentMap<K, V> {

    public ConcurrentHashMap() {
        super(new HashMap<>());
    }

    public ConcurrentHashMap(int capacity) {
        super(new HashMap<>((int) (1 + capacity / 0.75)));
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int concurrency) {
        this(capacity);
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new KeySetView<>(new ConcurrentHashMap<>(), true);
    }

    public static class KeySetView<K, V> extends MapViews.Keys<K, V> {

        private final Map<K, V> owner;
        private final V value;

        KeySetView(Map<K, V> owner, V value) {
            super(owner);
            this.owner = owner;
            this.value = value;
        }

        @Override
        public boolean add(K key) {
            return value == null ? super.add(key) : owner.putIfAbsent(key, value) == null;
        }

        @Override
        public boolean remove(Object key) {
            return owner.remove(key) != null;
        }
    }

    @Override
    public KeySetView<K, V> keySet() {
        return new KeySetView<>(this, null);
    }

    @Override
    public V get(Object key) {
        return super.get(Objects.requireNonNull(key));
    }

    @Override
    public V put(K key, V value) {
        return super.put(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    @Override
    public V putIfAbsent(K key, V value) {
        return super.putIfAbsent(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return snapshotEntries();
    }

    public long mappingCount() {
        return size();
    }
}
