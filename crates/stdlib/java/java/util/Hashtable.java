package java.util;

/** Iterates as HotSpot's does: by bucket from the last, in a table of 11, 23, 47 and so on. */
public class Hashtable<K, V> extends Locked.OfMap<K, V> {

    private int buckets;

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        super(new LinkedHashMap<>());
        buckets = Math.max(capacity, 1);
    }

    public Hashtable(Map<? extends K, ? extends V> other) {
        this(Math.max(2 * other.size(), 11));
        putAll(other);
    }

    private List<Entry<K, V>> inBucketOrder() {
        List<Entry<K, V>> entries = new ArrayList<>(base.entrySet());
        entries.sort(Comparator.comparingInt(entry -> (entry.getKey().hashCode() & Integer.MAX_VALUE) % buckets));
        return entries.reversed();
    }

    @Override
    public synchronized V put(K key, V value) {
        Objects.requireNonNull(key);
        Objects.requireNonNull(value);
        if (size() >= (int) (buckets * 0.75f) && !containsKey(key)) {
            for (Entry<K, V> entry : inBucketOrder()) ((SequencedMap<K, V>) base).putLast(
                    entry.getKey(),
                    entry.getValue()
                );
            buckets = buckets * 2 + 1;
        }
        return base.put(key, value);
    }

    @Override
    public synchronized V putIfAbsent(K key, V value) {
        return containsKey(key) ? get(key) : put(key, value);
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(keySet());
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(values());
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return Snapshots.entries(this, this::inBucketOrder);
    }

    public Hashtable(int capacity, float loadFactor) {
        this(capacity);
    }
}
