package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {

    private static final class Link<K, V> extends Node<K, V> {

        Link<K, V> older, newer;

        Link(int hash, K key, V value) {
            super(hash, key, value);
        }
    }

    private Link<K, V> eldest, newest;
    private boolean isAccessOrdered;

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean isAccessOrdered) {
        super(capacity, loadFactor);
        this.isAccessOrdered = isAccessOrdered;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> other) {
        super(other);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int count) {
        return new LinkedHashMap<>(capacityFor(count));
    }

    protected boolean removeEldestEntry(Entry<K, V> eldest) {
        return false;
    }

    private Link<K, V> link(Link<K, V> node, Link<K, V> older, Link<K, V> newer) {
        node.older = older;
        node.newer = newer;
        if (older == null) eldest = node;
        else older.newer = node;
        if (newer == null) newest = node;
        else newer.older = node;
        return node;
    }

    @Override
    Node<K, V> newNode(int hash, K key, V value) {
        return link(new Link<>(hash, key, value), newest, null);
    }

    @Override
    void removed(Node<K, V> removed) {
        Link<K, V> node = (Link<K, V>) removed, older = node.older, newer = node.newer;
        if (older == null) eldest = newer;
        else older.newer = newer;
        if (newer == null) newest = older;
        else newer.older = older;
    }

    private void move(Node<K, V> node, boolean toFront) {
        if (node == null) return;
        removed(node);
        link((Link<K, V>) node, toFront ? null : newest, toFront ? eldest : null);
        modCount++;
    }

    @Override
    void accessed(Node<K, V> node) {
        if (isAccessOrdered && node != newest) move(node, false);
    }

    @Override
    void inserted() {
        if (removeEldestEntry(eldest)) unlink(eldest);
    }

    @Override
    Node<K, V> after(Node<K, V> node) {
        return node == null ? eldest : ((Link<K, V>) node).newer;
    }

    @Override
    public void clear() {
        super.clear();
        eldest = newest = null;
    }

    @Override
    public V putFirst(K key, V value) {
        V old = put(key, value);
        move(find(key), true);
        return old;
    }

    @Override
    public V putLast(K key, V value) {
        V old = put(key, value);
        move(find(key), false);
        return old;
    }

    @Override
    public Object clone() {
        LinkedHashMap<K, V> copy = new LinkedHashMap<>(this);
        copy.isAccessOrdered = isAccessOrdered;
        return copy;
    }

    @Override
    public SequencedMap<K, V> reversed() {
        return new Reversed();
    }

    private final class Reversed extends AbstractMap<K, V> implements SequencedMap<K, V> {

        @Override
        public int size() {
            return reversed().size();
        }

        @Override
        public boolean containsKey(Object key) {
            return reversed().containsKey(key);
        }

        @Override
        public V get(Object key) {
            return reversed().get(key);
        }

        @Override
        public V put(K key, V value) {
            return reversed().put(key, value);
        }

        @Override
        public V remove(Object key) {
            return reversed().remove(key);
        }

        @Override
        public V putFirst(K key, V value) {
            return reversed().putLast(key, value);
        }

        @Override
        public V putLast(K key, V value) {
            return reversed().putFirst(key, value);
        }

        @Override
        public SequencedMap<K, V> reversed() {
            return LinkedHashMap.this;
        }

        @Override
        public Set<Entry<K, V>> entrySet() {
            return new MapViews.Entries<>(this) {
                @Override
                public Iterator<Entry<K, V>> iterator() {
                    return new Cursor<>() {
                        @Override
                        Node<K, V> following(Node<K, V> node) {
                            return node == null ? newest : ((Link<K, V>) node).older;
                        }

                        @Override
                        public Entry<K, V> next() {
                            return advance();
                        }
                    };
                }
            };
        }
    }
}
