package java.util;

public interface NavigableMap<K, V> extends SortedMap<K, V> {
    Entry<K, V> lowerEntry(K key);
    K lowerKey(K key);
    Entry<K, V> floorEntry(K key);
    K floorKey(K key);
    Entry<K, V> ceilingEntry(K key);
    K ceilingKey(K key);
    Entry<K, V> higherEntry(K key);
    K higherKey(K key);
    NavigableMap<K, V> descendingMap();
    NavigableSet<K> navigableKeySet();
    NavigableSet<K> descendingKeySet();
    NavigableMap<K, V> subMap(K from, boolean includesFrom, K to, boolean includesTo);
    NavigableMap<K, V> headMap(K to, boolean includesTo);
    NavigableMap<K, V> tailMap(K from, boolean includesFrom);

    @Override
    default NavigableMap<K, V> reversed() {
        return descendingMap();
    }
}
