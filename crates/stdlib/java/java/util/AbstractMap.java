package java.util;

import java.io.Serializable;

public abstract class AbstractMap<K, V> implements Map<K, V> {

    protected AbstractMap() {}

    @Override
    public abstract Set<Entry<K, V>> entrySet();

    @Override
    public int size() {
        return entrySet().size();
    }

    @Override
    public boolean isEmpty() {
        return size() == 0;
    }

    private Entry<K, V> search(Object key, boolean removes) {
        for (Iterator<Entry<K, V>> entries = entrySet().iterator(); entries.hasNext();) {
            Entry<K, V> entry = entries.next();
            if (!Objects.equals(key, entry.getKey())) continue;
            entry = new SimpleEntry<>(entry);
            if (removes) entries.remove();
            return entry;
        }
        return null;
    }

    static <V> V valueOf(Entry<?, V> entry) {
        return entry == null ? null : entry.getValue();
    }

    @Override
    public boolean containsKey(Object key) {
        return search(key, false) != null;
    }

    @Override
    public boolean containsValue(Object value) {
        for (Entry<K, V> entry : entrySet()) if (Objects.equals(value, entry.getValue())) return true;
        return false;
    }

    @Override
    public V get(Object key) {
        return valueOf(search(key, false));
    }

    @Override
    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public V remove(Object key) {
        return valueOf(search(key, true));
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) put(entry.getKey(), entry.getValue());
    }

    @Override
    public void clear() {
        entrySet().clear();
    }

    @Override
    public Set<K> keySet() {
        return new MapViews.Keys<>(this);
    }

    @Override
    public Collection<V> values() {
        return new MapViews.Values<>(this);
    }

    @Override
    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
        for (Entry<K, V> entry : entrySet()) if (!MapViews.holds(map, entry)) return false;
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Entry<K, V> entry : entrySet()) hash += entry.hashCode();
        return hash;
    }

    private Object shown(Object value) {
        return value == this ? "(this Map)" : value;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Entry<K, V> entry : entrySet()) text.add(shown(entry.getKey()) + "=" + shown(entry.getValue()));
        return text.toString();
    }

    /** What all of the library's entries share. */
    abstract static class Pair<K, V> implements Entry<K, V> {

        K key;
        V value;

        Pair(K key, V value) {
            this.key = key;
            this.value = value;
        }

        @Override
        public K getKey() {
            return key;
        }

        @Override
        public V getValue() {
            return value;
        }

        @Override
        public V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }

        @Override
        public boolean equals(Object other) {
            return (
                other instanceof Entry<?, ?> entry &&
                Objects.equals(getKey(), entry.getKey()) &&
                Objects.equals(getValue(), entry.getValue())
            );
        }

        @Override
        public int hashCode() {
            return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue());
        }

        @Override
        public String toString() {
            return getKey() + "=" + getValue();
        }
    }

    public static class SimpleEntry<K, V> extends Pair<K, V> implements Serializable {

        public SimpleEntry(K key, V value) {
            super(key, value);
        }

        public SimpleEntry(Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }
    }

    public static class SimpleImmutableEntry<K, V> extends Pair<K, V> implements Serializable {

        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }

        @Override
        public V setValue(V replacement) {
            throw new UnsupportedOperationException();
        }
    }
}
