package java.util;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

public class WeakHashMap<K, V> extends AbstractMap<K, V> {

    private static final class Key<K> extends WeakReference<K> {

        private static final Object NULL = new Object();
        private final int hash;

        Key(Object key, ReferenceQueue<K> queue) {
            super((K) (key == null ? NULL : key), queue);
            hash = Objects.hashCode(key);
        }

        @Override
        public int hashCode() {
            return hash;
        }

        @Override
        public boolean equals(Object other) {
            Object key = get();
            return this == other || (key != null && key.equals(((Key<?>) other).get()));
        }
    }

    private final Map<Key<K>, V> entries = new HashMap<>();
    private final ReferenceQueue<K> stale = new ReferenceQueue<>();

    public WeakHashMap() {}

    public WeakHashMap(int capacity) {}

    public WeakHashMap(Map<? extends K, ? extends V> other) {
        putAll(other);
    }

    private Map<Key<K>, V> live() {
        for (Object key; (key = stale.poll()) != null;) entries.remove(key);
        return entries;
    }

    @Override
    public int size() {
        return live().size();
    }

    @Override
    public boolean containsKey(Object key) {
        return live().containsKey(new Key<K>(key, null));
    }

    @Override
    public V get(Object key) {
        return live().get(new Key<K>(key, null));
    }

    @Override
    public V put(K key, V value) {
        return live().put(new Key<>(key, containsKey(key) ? null : stale), value);
    }

    @Override
    public V remove(Object key) {
        return live().remove(new Key<K>(key, null));
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return Snapshots.entries(this, () -> {
            List<Entry<K, V>> found = new ArrayList<>();
            live()
                .forEach((weak, value) -> {
                    K key = weak.get();
                    if (key != null) found.add(new SimpleEntry<>(key == Key.NULL ? null : key, value));
                });
            return found;
        });
    }

    public WeakHashMap(int capacity, float loadFactor) {
        this(capacity);
    }
}
