package java.util;

/** A map that passes every call on to another, which subclasses guard or restrict. */
abstract class ForwardingMap<K, V> extends AbstractMap<K, V> {

    final Map<K, V> base;

    ForwardingMap(Map<K, V> base) {
        this.base = Objects.requireNonNull(base);
    }

    @Override
    public int size() {
        return base.size();
    }

    @Override
    public boolean containsKey(Object key) {
        return base.containsKey(key);
    }

    @Override
    public V get(Object key) {
        return base.get(key);
    }

    @Override
    public V put(K key, V value) {
        return base.put(key, value);
    }

    @Override
    public V remove(Object key) {
        return base.remove(key);
    }

    @Override
    public void clear() {
        base.clear();
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return base.entrySet();
    }
}
