package java.util;

import java.io.Serializable;

public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {

    private Pair<K, V>[] slots = new Pair[8];
    private int size;

    public EnumMap(Class<K> type) {
        Objects.requireNonNull(type);
    }

    public EnumMap(Map<K, ? extends V> other) {
        putAll(other);
    }

    private Pair<K, V> find(Object key) {
        return (
                key instanceof Enum<?> constant &&
                constant.ordinal() < slots.length &&
                slots[constant.ordinal()] instanceof Pair<K, V> pair &&
                pair.key == key
            )
            ? pair
            : null;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    @Override
    public V get(Object key) {
        Pair<K, V> pair = find(key);
        return pair == null ? null : pair.value;
    }

    @Override
    public V put(K key, V value) {
        if (key.ordinal() >= slots.length) slots = Arrays.copyOf(slots, key.ordinal() * 2);
        if (slots[key.ordinal()] != null) return slots[key.ordinal()].setValue(value);
        slots[key.ordinal()] = new SimpleEntry<>(key, value);
        size++;
        return null;
    }

    @Override
    public V remove(Object key) {
        Pair<K, V> pair = find(key);
        if (pair == null) return null;
        slots[pair.key.ordinal()] = null;
        size--;
        return pair.value;
    }

    @Override
    public EnumMap<K, V> clone() {
        return new EnumMap<>(this);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this) {
            @Override
            public Iterator<Entry<K, V>> iterator() {
                List<Entry<K, V>> present = new ArrayList<>(size);
                for (Pair<K, V> pair : slots) if (pair != null) present.add(pair);
                return Snapshots.iterator(present.toArray(), entry -> EnumMap.this.remove(entry.getKey()));
            }
        };
    }
}
