package java.util;

import ark.internal.Checks;
import ark.internal.Flooding;
import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A chained table. Programs can see its order, so it spreads hashes, grows and links chains as HotSpot's does. */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {

    private static final int DEFAULT_CAPACITY = 16, LONG_CHAIN = 8, SMALL_TABLE = 64, FLOODED_CHAIN = 64;

    static class Node<K, V> extends Pair<K, V> {

        int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    private Node<K, V>[] table;
    /** The size above which the table grows, or its first length while there is none. */
    private int threshold;
    private int size;
    int modCount;
    private final float loadFactor;
    /** Whether keys are placed by a secret hash. HotSpot would have made trees, whose order is not kept here either. */
    private boolean isFlooded;

    public HashMap() {
        this(DEFAULT_CAPACITY);
    }

    public HashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = powerOfTwo(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> other) {
        this(other.isEmpty() ? DEFAULT_CAPACITY : 0);
        copyFrom(other);
    }

    static int capacityFor(int count) {
        return (int) Math.ceil(count / 0.75);
    }

    public static <K, V> HashMap<K, V> newHashMap(int count) {
        return new HashMap<>(capacityFor(count));
    }

    static int powerOfTwo(int wanted) {
        return wanted <= 1 ? 1 : wanted >= 1 << 30 ? 1 << 30 : Integer.highestOneBit(wanted - 1) << 1;
    }

    int hash(Object key) {
        if (isFlooded) return Flooding.hash(key);
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ (hash >>> 16);
    }

    boolean isSame(Object key, Object other) {
        // Asking for a box's identity would make the caller allocate it.
        if (key instanceof Integer || key instanceof Long || key instanceof Character) return key.equals(other);
        return key == other || (key != null && key.equals(other));
    }

    final Node<K, V> find(Object key) {
        return find(hash(key), key);
    }

    private Node<K, V> find(int hash, Object key) {
        Node<K, V>[] nodes = table;
        if (nodes == null) return null;
        Node<K, V> node = nodes[hash & (nodes.length - 1)];
        while (node != null && !(node.hash == hash && isSame(key, node.key))) node = node.next;
        return node;
    }

    // The hooks that LinkedHashMap overrides.
    Node<K, V> newNode(int hash, K key, V value) {
        return new Node<>(hash, key, value);
    }

    void accessed(Node<K, V> node) {}

    void inserted() {}

    void removed(Node<K, V> node) {}

    Node<K, V> after(Node<K, V> node) {
        if (node != null && node.next != null) return node.next;
        for (
            int i = node == null ? 0 : (node.hash & (table.length - 1)) + 1;
            table != null && i < table.length;
            i++
        ) if (table[i] != null) return table[i];
        return null;
    }

    private void grow() {
        Node<K, V>[] old = table, nodes = new Node[old == null ? threshold : old.length * 2];
        threshold = nodes.length == 1 << 30 ? Integer.MAX_VALUE : (int) (nodes.length * loadFactor);
        for (int i = 0; old != null && i < old.length; i++) {
            Node<K, V> low = null, high = null;
            for (Node<K, V> node = old[i]; node != null; node = node.next) {
                boolean isLow = (node.hash & old.length) == 0;
                Node<K, V> tail = isLow ? low : high;
                if (tail == null) Intrinsics.set(nodes[isLow ? i : i + old.length], node);
                else if (tail.next != node) tail.next = node;
                if (isLow) low = node;
                else high = node;
            }
            if (low != null && low.next != null) low.next = null;
            if (high != null && high.next != null) high.next = null;
        }
        table = nodes;
    }

    /** Deals with the long chain that {@code key} has joined. */
    private void relieve(K key, int length) {
        if (table.length < SMALL_TABLE) grow();
        else if (length >= FLOODED_CHAIN && !isFlooded && (key instanceof String || key instanceof Number)) scatter();
    }

    private void scatter() {
        Node<K, V>[] old = table;
        table = new Node[old.length];
        isFlooded = true;
        for (Node<K, V> first : old) {
            for (Node<K, V> node = first, next; node != null; node = next) {
                next = node.next;
                node.hash = hash(node.key);
                node.next = table[node.hash & (table.length - 1)];
                Intrinsics.set(table[node.hash & (table.length - 1)], node);
            }
        }
    }

    /** Adds a key that is absent, at the end of its chain. */
    private void append(int hash, K key, V value) {
        if (table == null) grow();
        Node<K, V> added = newNode(hash, key, value), tail = table[hash & (table.length - 1)];
        if (tail == null) Intrinsics.set(table[hash & (table.length - 1)], added);
        else {
            int length = 1;
            for (; tail.next != null; tail = tail.next) length++;
            tail.next = added;
            if (length >= LONG_CHAIN) relieve(key, length);
        }
        modCount++;
        if (++size > threshold) grow();
        inserted();
    }

    /** The methods that compute a value grow the table before they look, and add at the front. */
    private Node<K, V> findToCompute(int hash, K key) {
        if (table == null || size > threshold) grow();
        return find(hash, key);
    }

    private V settle(int hash, K key, Node<K, V> node, V value, int expected) {
        if (modCount != expected) Checks.modified();
        if (node != null && value == null) unlink(node);
        else if (node != null) {
            node.value = value;
            accessed(node);
        } else if (value != null) prepend(hash, key, value);
        return value;
    }

    private void prepend(int hash, K key, V value) {
        Node<K, V> added = newNode(hash, key, value);
        added.next = table[hash & (table.length - 1)];
        Intrinsics.set(table[hash & (table.length - 1)], added);
        int length = 0;
        for (Node<K, V> node = added; node != null; node = node.next) length++;
        if (length >= LONG_CHAIN) relieve(key, length);
        modCount++;
        size++;
        inserted();
    }

    final V unlink(Node<K, V> node) {
        if (node == null) return null;
        int index = node.hash & (table.length - 1);
        Node<K, V> previous = table[index];
        if (previous == node) Intrinsics.set(table[index], node.next);
        else {
            while (previous.next != node) previous = previous.next;
            previous.next = node.next;
        }
        modCount++;
        size--;
        removed(node);
        return node.value;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    private V lookUp(Object key, V fallback) {
        Node<K, V> node = find(key);
        if (node == null) return fallback;
        accessed(node);
        return node.value;
    }

    @Override
    public V get(Object key) {
        return lookUp(key, null);
    }

    @Override
    public V getOrDefault(Object key, V fallback) {
        return lookUp(key, fallback);
    }

    @Override
    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    private V store(K key, V value, boolean replaces) {
        int hash = hash(key);
        Node<K, V> node = find(hash, key);
        if (node == null) {
            append(hash, key, value);
            return null;
        }
        V old = node.value;
        if (replaces || old == null) node.value = value;
        accessed(node);
        return old;
    }

    @Override
    public V put(K key, V value) {
        return store(key, value, true);
    }

    @Override
    public V putIfAbsent(K key, V value) {
        return store(key, value, false);
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        copyFrom(other);
    }

    private void copyFrom(Map<? extends K, ? extends V> other) {
        if (table == null) threshold = Math.max(
            threshold,
            powerOfTwo((int) Math.ceil(other.size() / (double) loadFactor))
        );
        while (table != null && other.size() > threshold) grow();
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) store(entry.getKey(), entry.getValue(), true);
    }

    @Override
    public V remove(Object key) {
        return unlink(find(key));
    }

    @Override
    public void clear() {
        if (size > 0) Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> create) {
        int hash = hash(key), expected = modCount;
        Node<K, V> node = findToCompute(hash, key);
        if (node != null && node.value != null) {
            accessed(node);
            return node.value;
        }
        V value = create.apply(key);
        return settle(hash, key, value == null ? null : node, value, expected);
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        int hash = hash(key), expected = modCount;
        Node<K, V> node = findToCompute(hash, key);
        return settle(hash, key, node, change.apply(key, node == null ? null : node.value), expected);
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(value);
        int hash = hash(key), expected = modCount;
        Node<K, V> node = findToCompute(hash, key);
        return settle(
            hash,
            key,
            node,
            node == null || node.value == null ? value : combine.apply(node.value, value),
            expected
        );
    }

    @Override
    public Object clone() {
        return new HashMap<>(this);
    }

    /** Walks the nodes in the order that {@code following} gives. */
    abstract class Cursor<T> implements Iterator<T> {

        private Node<K, V> next = following(null), current;
        private int expected = modCount;

        Node<K, V> following(Node<K, V> node) {
            return after(node);
        }

        @Override
        public boolean hasNext() {
            return next != null;
        }

        final Node<K, V> advance() {
            if (modCount != expected) Checks.modified();
            if (next == null) Checks.noElement();
            current = next;
            next = following(current);
            return current;
        }

        @Override
        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (modCount != expected) Checks.modified();
            unlink(current);
            current = null;
            expected = modCount;
        }
    }

    final Iterator<K> keyIterator() {
        return new Cursor<>() {
            @Override
            public K next() {
                return advance().key;
            }
        };
    }

    @Override
    public Set<K> keySet() {
        return new MapViews.Keys<>(this) {
            @Override
            public Iterator<K> iterator() {
                return keyIterator();
            }
        };
    }

    @Override
    public Collection<V> values() {
        return new MapViews.Values<>(this) {
            @Override
            public Iterator<V> iterator() {
                return new Cursor<>() {
                    @Override
                    public V next() {
                        return advance().value;
                    }
                };
            }
        };
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this) {
            @Override
            public Iterator<Entry<K, V>> iterator() {
                return new Cursor<>() {
                    @Override
                    public Entry<K, V> next() {
                        return advance();
                    }
                };
            }
        };
    }
}
