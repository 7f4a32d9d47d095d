package java.util;

import ark.internal.Checks;
import java.io.Serializable;
import java.util.function.BiFunction;

/** An AVL tree, or a view of a range of one in either direction. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {

    private static final class Node<K, V> extends Pair<K, V> {

        Node<K, V> left, right;
        int height = 1;

        Node(K key, V value) {
            super(key, value);
        }
    }

    private record Bound<K>(K key, boolean isInclusive) {}

    /** Has no parent links, so dropping a map frees it by counting alone. */
    private static final class Tree<K, V> {

        final Comparator<? super K> order;
        Node<K, V> root;
        int size, modCount;

        Tree(Comparator<? super K> order) {
            this.order = order;
        }

        int compare(Object key, K other) {
            return Collections.compare(order, (K) key, other);
        }

        private static int height(Node<?, ?> node) {
            return node == null ? 0 : node.height;
        }

        private Node<K, V> measured(Node<K, V> node) {
            node.height = 1 + Math.max(height(node.left), height(node.right));
            return node;
        }

        private Node<K, V> rotate(Node<K, V> node, boolean toLeft) {
            Node<K, V> top = toLeft ? node.right : node.left;
            if (toLeft) {
                node.right = top.left;
                top.left = measured(node);
            } else {
                node.left = top.right;
                top.right = measured(node);
            }
            return measured(top);
        }

        /** Gives {@code node} a new child on one side, and returns the balanced subtree. */
        private Node<K, V> attach(Node<K, V> node, boolean onLeft, Node<K, V> child) {
            if (onLeft && node.left != child) node.left = child;
            else if (!onLeft && node.right != child) node.right = child;
            int lean = height(node.right) - height(node.left);
            if (lean > 1 && height(node.right.left) > height(node.right.right)) node.right = rotate(node.right, false);
            if (lean < -1 && height(node.left.right) > height(node.left.left)) node.left = rotate(node.left, true);
            return Math.abs(lean) > 1 ? rotate(node, lean > 0) : measured(node);
        }

        Node<K, V> insert(Node<K, V> node, Node<K, V> added) {
            if (node == null) return added;
            boolean onLeft = compare(added.key, node.key) < 0;
            return attach(node, onLeft, insert(onLeft ? node.left : node.right, added));
        }

        /** The nearest node from a bound, or from the far end if there is none. */
        Node<K, V> seek(Bound<K> from, boolean upwards) {
            Node<K, V> best = null;
            for (Node<K, V> node = root; node != null;) {
                boolean fits = admits(from, node.key, upwards);
                if (fits) best = node;
                node = fits == upwards ? node.left : node.right;
            }
            return best;
        }

        boolean admits(Bound<K> bound, Object key, boolean isLower) {
            if (bound == null) return true;
            int side = compare(bound.key, (K) key);
            return side == 0 ? bound.isInclusive : side < 0 == isLower;
        }

        /** Programs change keys that are in a map. A node that the order no longer leads to is found by a full search. */
        void delete(Node<K, V> doomed) {
            int before = size;
            root = delete(root, doomed, true);
            if (size == before) root = delete(root, doomed, false);
            modCount++;
        }

        static boolean holds(Node<?, ?> node, Node<?, ?> wanted) {
            return node != null && (node == wanted || holds(node.left, wanted) || holds(node.right, wanted));
        }

        private Node<K, V> delete(Node<K, V> node, Node<K, V> doomed, boolean trustsOrder) {
            if (node == null) return null;
            if (node != doomed) {
                boolean onLeft = trustsOrder ? compare(doomed.key, node.key) < 0 : holds(node.left, doomed);
                return attach(node, onLeft, delete(onLeft ? node.left : node.right, doomed, trustsOrder));
            }
            size--;
            if (node.left == null || node.right == null) return node.left == null ? node.right : node.left;
            Node<K, V> next = node.right;
            while (next.left != null) next = next.left;
            Node<K, V> rest = withoutFirst(node.right);
            next.left = node.left;
            return attach(next, false, rest);
        }

        private Node<K, V> withoutFirst(Node<K, V> node) {
            return node.left == null ? node.right : attach(node, true, withoutFirst(node.left));
        }
    }

    private final Tree<K, V> tree;
    private final Bound<K> low, high;
    private final boolean isDescending;

    private TreeMap(Tree<K, V> tree, Bound<K> low, Bound<K> high, boolean isDescending) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.isDescending = isDescending;
    }

    public TreeMap() {
        this((Comparator<K>) null);
    }

    public TreeMap(Comparator<? super K> order) {
        this(new Tree<>(order), null, null, false);
    }

    public TreeMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public TreeMap(SortedMap<K, ? extends V> other) {
        this(other.comparator());
        putAll(other);
    }

    private boolean covers(Object key) {
        return tree.admits(low, key, true) && tree.admits(high, key, false);
    }

    private Node<K, V> find(Object key) {
        if (tree.order == null) Objects.requireNonNull(key);
        Node<K, V> node = covers(key) ? tree.root : null;
        for (int side; node != null && (side = tree.compare(key, node.key)) != 0;) node = side < 0
            ? node.left
            : node.right;
        return node;
    }

    /** The nearest node in this view from a bound, going forwards or backwards in its order. */
    private Node<K, V> nearest(Bound<K> from, boolean forwards) {
        boolean upwards = forwards != isDescending;
        Bound<K> edge = upwards ? low : high;
        Node<K, V> node = tree.seek(from == null || !tree.admits(edge, from.key, upwards) ? edge : from, upwards);
        return node != null && covers(node.key) ? node : null;
    }

    @Override
    public Comparator<? super K> comparator() {
        return isDescending ? Collections.reverseOrder(tree.order) : tree.order;
    }

    @Override
    public int size() {
        if (low == null && high == null) return tree.size;
        int count = 0;
        for (Iterator<?> nodes = new Cursor(); nodes.hasNext(); nodes.next()) count++;
        return count;
    }

    @Override
    public boolean isEmpty() {
        return low == null && high == null ? tree.size == 0 : nearest(null, true) == null;
    }

    @Override
    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    @Override
    public V get(Object key) {
        Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    @Override
    public V put(K key, V value) {
        Node<K, V> node = find(key);
        if (node != null) return node.setValue(value);
        if (!covers(key)) throw new IllegalArgumentException("key out of range");
        if (tree.root == null) tree.compare(key, key);
        tree.root = tree.insert(tree.root, new Node<>(key, value));
        tree.size++;
        tree.modCount++;
        return null;
    }

    /** Searches once for a key that is there. */
    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(value);
        Objects.requireNonNull(combine);
        Node<K, V> node = find(key);
        int expected = tree.modCount;
        V merged = node == null || node.value == null ? value : combine.apply(node.value, value);
        if (tree.modCount != expected) throw new ConcurrentModificationException();
        if (node == null) put(key, value);
        else if (merged == null) delete(node);
        else node.value = merged;
        return merged;
    }

    private Node<K, V> delete(Node<K, V> node) {
        if (node != null) tree.delete(node);
        return node;
    }

    @Override
    public V remove(Object key) {
        return valueOf(delete(find(key)));
    }

    @Override
    public void clear() {
        if (low != null || high != null) super.clear();
        else {
            tree.root = null;
            tree.size = 0;
            tree.modCount++;
        }
    }

    @Override
    public Object clone() {
        return new TreeMap<>(this);
    }

    private Entry<K, V> export(Node<K, V> node) {
        return node == null ? null : new SimpleImmutableEntry<>(node.key, node.value);
    }

    private K keyOf(Node<K, V> node) {
        return node == null ? null : node.key;
    }

    private K endKey(boolean isFirst) {
        Node<K, V> node = nearest(null, isFirst);
        if (node == null) Checks.noElement();
        return node.key;
    }

    @Override
    public K firstKey() {
        return endKey(true);
    }

    @Override
    public K lastKey() {
        return endKey(false);
    }

    @Override
    public Entry<K, V> firstEntry() {
        return export(nearest(null, true));
    }

    @Override
    public Entry<K, V> lastEntry() {
        return export(nearest(null, false));
    }

    @Override
    public Entry<K, V> pollFirstEntry() {
        return export(delete(nearest(null, true)));
    }

    @Override
    public Entry<K, V> pollLastEntry() {
        return export(delete(nearest(null, false)));
    }

    @Override
    public Entry<K, V> lowerEntry(K key) {
        return export(nearest(new Bound<>(key, false), false));
    }

    @Override
    public Entry<K, V> floorEntry(K key) {
        return export(nearest(new Bound<>(key, true), false));
    }

    @Override
    public Entry<K, V> ceilingEntry(K key) {
        return export(nearest(new Bound<>(key, true), true));
    }

    @Override
    public Entry<K, V> higherEntry(K key) {
        return export(nearest(new Bound<>(key, false), true));
    }

    @Override
    public K lowerKey(K key) {
        return keyOf(nearest(new Bound<>(key, false), false));
    }

    @Override
    public K floorKey(K key) {
        return keyOf(nearest(new Bound<>(key, true), false));
    }

    @Override
    public K ceilingKey(K key) {
        return keyOf(nearest(new Bound<>(key, true), true));
    }

    @Override
    public K higherKey(K key) {
        return keyOf(nearest(new Bound<>(key, false), true));
    }

    private TreeMap<K, V> limit(K key, boolean isInclusive, boolean isStart) {
        boolean isOnEdge =
            !isInclusive &&
            ((low != null && tree.compare(key, low.key) == 0) || (high != null && tree.compare(key, high.key) == 0));
        if (!covers(key) && !isOnEdge) throw new IllegalArgumentException(
            (isStart ? "fromKey" : "toKey") + " out of range"
        );
        Bound<K> bound = new Bound<>(key, isInclusive);
        return isStart != isDescending
            ? new TreeMap<>(tree, bound, high, isDescending)
            : new TreeMap<>(tree, low, bound, isDescending);
    }

    @Override
    public NavigableMap<K, V> headMap(K to, boolean includesTo) {
        return limit(to, includesTo, false);
    }

    @Override
    public NavigableMap<K, V> tailMap(K from, boolean includesFrom) {
        return limit(from, includesFrom, true);
    }

    @Override
    public NavigableMap<K, V> subMap(K from, boolean includesFrom, K to, boolean includesTo) {
        if (Collections.compare(comparator(), from, to) > 0) throw new IllegalArgumentException("fromKey > toKey");
        TreeMap<K, V> tail = limit(from, includesFrom, true), head = limit(to, includesTo, false);
        return isDescending
            ? new TreeMap<>(tree, head.low, tail.high, true)
            : new TreeMap<>(tree, tail.low, head.high, false);
    }

    @Override
    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    @Override
    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    @Override
    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    @Override
    public NavigableMap<K, V> descendingMap() {
        return new TreeMap<>(tree, low, high, !isDescending);
    }

    @Override
    public Set<K> keySet() {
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
    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this) {
            @Override
            public Iterator<Entry<K, V>> iterator() {
                return new Cursor();
            }
        };
    }

    private final class Cursor implements Iterator<Entry<K, V>> {

        /** The nodes that are still to come on the way from the root, nearest last. */
        private Node<K, V>[] path;
        private int depth, expected;
        private Node<K, V> current;

        Cursor() {
            restart(isDescending ? high : low);
        }

        private void restart(Bound<K> from) {
            path = new Node[Tree.height(tree.root)];
            depth = 0;
            expected = tree.modCount;
            descend(tree.root, from);
        }

        private void descend(Node<K, V> node, Bound<K> from) {
            while (node != null) {
                boolean isAhead = tree.admits(from, node.key, !isDescending);
                if (isAhead) path[depth++] = node;
                node = isAhead != isDescending ? node.left : node.right;
            }
        }

        @Override
        public boolean hasNext() {
            return depth > 0 && tree.admits(isDescending ? low : high, path[depth - 1].key, isDescending);
        }

        @Override
        public Entry<K, V> next() {
            if (!hasNext()) Checks.noElement();
            if (tree.modCount != expected) Checks.modified();
            current = path[--depth];
            descend(isDescending ? current.left : current.right, null);
            return current;
        }

        @Override
        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (tree.modCount != expected) Checks.modified();
            Node<K, V> next = depth == 0 ? null : path[depth - 1];
            restart(new Bound<>(delete(current).key, false));
            current = null;
            if (next != null && depth > 0 && path[depth - 1] == next) return;
            // There is no next node, or keys have changed and the order does not lead to it.
            depth = 0;
            for (Node<K, V> node = next == null ? null : tree.root; node != null;) {
                boolean isAhead = node == next || Tree.holds(isDescending ? node.right : node.left, next);
                if (isAhead) path[depth++] = node;
                node = node == next ? null : isAhead != isDescending ? node.left : node.right;
            }
        }
    }
}
