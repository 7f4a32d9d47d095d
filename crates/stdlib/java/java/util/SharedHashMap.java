package java.util;

import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.HashMap.Node;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * For the library: a map without nulls that threads share. A read takes no lock, a change of a value takes its node's,
 * and adding or removing a key takes the table's. Iteration goes over a copy.
 */
public class SharedHashMap<K, V> extends AbstractMap<K, V> implements Serializable {

    private final HashMap<K, V> table;
    /** Odd while nodes are being linked or unlinked, when a search may miss a key that is there. */
    private volatile int version;

    protected SharedHashMap(int capacity) {
        table = new HashMap<>(capacity);
    }

    /** A node that has been removed meanwhile has no value. */
    private Node<K, V> find(Object key) {
        Objects.requireNonNull(key);
        while (true) {
            int before = version;
            Node<K, V> node = table.find(key);
            if (node != null) return node;
            Intrinsics.fence();
            if (before % 2 == 0 && version == before) return null;
            Thread.yield();
        }
    }

    /** The caller holds the table's lock. */
    private void relink(Runnable change) {
        version++;
        Intrinsics.fence();
        try {
            change.run();
        } finally {
            version++;
        }
    }

    /** Replaces a key's value, where null stands for none, and gives the old value or else the new. */
    private V change(K key, Function<V, V> change, boolean givesOld) {
        while (true) {
            Node<K, V> node = find(key);
            if (node == null) synchronized (table) {
                if (table.find(key) != null) continue;
                V value = change.apply(null);
                if (value != null) relink(() -> table.put(key, value));
                return givesOld ? null : value;
            }
            synchronized (node) {
                V old = node.value;
                if (old == null) continue;
                V value = change.apply(old);
                if (value == null) unlink(node);
                else if (value != old) Intrinsics.setVolatile(node.value, value);
                return givesOld ? old : value;
            }
        }
    }

    private void unlink(Node<K, V> node) {
        synchronized (table) {
            if (node.value == null) return;
            relink(() -> {
                table.unlink(node);
                node.value = null;
            });
        }
    }

    @Override
    public int size() {
        Intrinsics.fence();
        return table.size();
    }

    @Override
    public V get(Object key) {
        while (true) {
            Node<K, V> node = find(key);
            V value = node == null ? null : Intrinsics.getVolatile(node.value);
            if (node == null || value != null) return value;
        }
    }

    @Override
    public V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value == null ? fallback : value;
    }

    @Override
    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    @Override
    public V put(K key, V value) {
        Objects.requireNonNull(value);
        return change(key, old -> value, true);
    }

    @Override
    public V putIfAbsent(K key, V value) {
        Objects.requireNonNull(value);
        V known = get(key);
        return known != null ? known : change(key, old -> old == null ? value : old, true);
    }

    @Override
    public V remove(Object key) {
        return change((K) key, old -> null, true);
    }

    @Override
    public boolean remove(Object key, Object value) {
        return value != null && exchange((K) key, value, null);
    }

    @Override
    public V replace(K key, V value) {
        Objects.requireNonNull(value);
        return change(key, old -> old == null ? null : value, true);
    }

    @Override
    public boolean replace(K key, V expected, V value) {
        return exchange(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    private boolean exchange(K key, Object expected, V value) {
        boolean[] isExpected = { false };
        change(key, old -> (isExpected[0] = old != null && expected.equals(old)) ? value : old, true);
        return isExpected[0];
    }

    @Override
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        for (K key : keySet()) computeIfPresent(key, (same, old) -> Objects.requireNonNull(change.apply(key, old)));
    }

    @Override
    public void clear() {
        for (Entry<K, V> entry : copyEntries()) change(entry.getKey(), old -> null, true);
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> create) {
        V known = get(key);
        return known != null ? known : change(key, old -> old == null ? create.apply(key) : old, false);
    }

    @Override
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return change(key, old -> old == null ? null : change.apply(key, old), false);
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return change(key, old -> change.apply(key, old), false);
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(value);
        return change(key, old -> old == null ? value : combine.apply(old, value), false);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return Snapshots.entries(this, this::copyEntries);
    }

    private Collection<Entry<K, V>> copyEntries() {
        synchronized (table) {
            List<Entry<K, V>> entries = new ArrayList<>(table.size());
            for (Node<K, V> node = table.after(null); node != null; node = table.after(node)) {
                entries.add(new SimpleImmutableEntry<>(node.key, Intrinsics.getVolatile(node.value)));
            }
            return entries;
        }
    }
}
