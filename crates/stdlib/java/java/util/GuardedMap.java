package java.util;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** For the library: a sorted map behind a lock, or read-only if it is given none. */
public class GuardedMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {

    private final NavigableMap<K, V> base;
    private final Object lock;

    public GuardedMap(NavigableMap<K, V> base, Object lock) {
        this.base = base;
        this.lock = lock;
    }

    private <R> R read(Supplier<R> operation) {
        if (lock == null) return operation.get();
        synchronized (lock) {
            return operation.get();
        }
    }

    private <R> R write(Supplier<R> operation) {
        if (lock == null) throw new UnsupportedOperationException();
        return read(operation);
    }

    private NavigableMap<K, V> view(NavigableMap<K, V> part) {
        return new GuardedMap<>(part, lock);
    }

    @Override
    public int size() {
        return read(base::size);
    }

    @Override
    public boolean containsKey(Object key) {
        return read(() -> base.containsKey(key));
    }

    @Override
    public V get(Object key) {
        return read(() -> base.get(key));
    }

    @Override
    public V put(K key, V value) {
        return write(() -> base.put(key, value));
    }

    @Override
    public V putIfAbsent(K key, V value) {
        return write(() -> base.putIfAbsent(key, value));
    }

    @Override
    public V remove(Object key) {
        return write(() -> base.remove(key));
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> create) {
        return write(() -> base.computeIfAbsent(key, create));
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return write(() -> base.compute(key, change));
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        return write(() -> base.merge(key, value, combine));
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return Snapshots.entries(this, () -> read(() -> new ArrayList<>(base.entrySet())));
    }

    @Override
    public Comparator<? super K> comparator() {
        return base.comparator();
    }

    @Override
    public K firstKey() {
        return read(base::firstKey);
    }

    @Override
    public K lastKey() {
        return read(base::lastKey);
    }

    @Override
    public Entry<K, V> firstEntry() {
        return read(base::firstEntry);
    }

    @Override
    public Entry<K, V> lastEntry() {
        return read(base::lastEntry);
    }

    @Override
    public Entry<K, V> pollFirstEntry() {
        return write(base::pollFirstEntry);
    }

    @Override
    public Entry<K, V> pollLastEntry() {
        return write(base::pollLastEntry);
    }

    @Override
    public Entry<K, V> lowerEntry(K key) {
        return read(() -> base.lowerEntry(key));
    }

    @Override
    public K lowerKey(K key) {
        return read(() -> base.lowerKey(key));
    }

    @Override
    public Entry<K, V> floorEntry(K key) {
        return read(() -> base.floorEntry(key));
    }

    @Override
    public K floorKey(K key) {
        return read(() -> base.floorKey(key));
    }

    @Override
    public Entry<K, V> ceilingEntry(K key) {
        return read(() -> base.ceilingEntry(key));
    }

    @Override
    public K ceilingKey(K key) {
        return read(() -> base.ceilingKey(key));
    }

    @Override
    public Entry<K, V> higherEntry(K key) {
        return read(() -> base.higherEntry(key));
    }

    @Override
    public K higherKey(K key) {
        return read(() -> base.higherKey(key));
    }

    @Override
    public NavigableMap<K, V> descendingMap() {
        return view(base.descendingMap());
    }

    @Override
    public NavigableSet<K> keySet() {
        return navigableKeySet();
    }

    @Override
    public NavigableSet<K> navigableKeySet() {
        return new TreeSet<>(this, false);
    }

    @Override
    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    @Override
    public NavigableMap<K, V> subMap(K from, boolean includesFrom, K to, boolean includesTo) {
        return view(base.subMap(from, includesFrom, to, includesTo));
    }

    @Override
    public NavigableMap<K, V> headMap(K to, boolean includesTo) {
        return view(base.headMap(to, includesTo));
    }

    @Override
    public NavigableMap<K, V> tailMap(K from, boolean includesFrom) {
        return view(base.tailMap(from, includesFrom));
    }

    @Override
    public NavigableMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    @Override
    public NavigableMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    @Override
    public NavigableMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }
}
