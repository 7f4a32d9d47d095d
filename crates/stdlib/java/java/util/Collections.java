package java.util;

import ark.internal.Sorts;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

public class Collections {

    public static final List EMPTY_LIST = new EmptyList<>();

    private Collections() {}

    static <T> int compare(Comparator<? super T> order, T left, T right) {
        return order == null ? Sorts.compareNaturally(left, right) : order.compare(left, right);
    }

    static <T> void overwrite(List<T> list, T[] elements) {
        ListIterator<T> cursor = list.listIterator();
        for (T element : elements) {
            cursor.next();
            cursor.set(element);
        }
    }

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Arrays.search(0, list.size(), i -> list.get(i).compareTo(key));
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return Arrays.search(0, list.size(), i -> compare(order, list.get(i), key));
    }

    private static void rearrange(List<?> list, Consumer<List<?>> change) {
        if (list instanceof RandomAccess) {
            change.accept(list);
            return;
        }
        Object[] elements = list.toArray();
        change.accept(Arrays.asList(elements));
        overwrite((List<Object>) list, elements);
    }

    public static void swap(List<?> list, int first, int second) {
        List<Object> elements = (List<Object>) list;
        elements.set(first, elements.set(second, elements.get(first)));
    }

    public static void reverse(List<?> list) {
        rearrange(list, elements -> {
            for (int low = 0, high = elements.size() - 1; low < high;) swap(elements, low++, high--);
        });
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static void shuffle(List<?> list, RandomGenerator random) {
        rearrange(list, elements -> {
            for (int i = elements.size(); i > 1; i--) swap(elements, i - 1, random.nextInt(i));
        });
    }

    public static void rotate(List<?> list, int distance) {
        Object[] old = list.toArray(), moved = new Object[old.length];
        for (int i = 0; i < old.length; i++) moved[Math.floorMod((long) i + distance, old.length)] = old[i];
        overwrite((List<Object>) list, moved);
    }

    public static <T> void fill(List<? super T> list, T value) {
        list.replaceAll(old -> value);
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        overwrite((List<Object>) target, source.toArray());
    }

    public static <T> boolean replaceAll(List<T> list, T old, T value) {
        boolean isPresent = list.contains(old);
        list.replaceAll(element -> Objects.equals(old, element) ? value : element);
        return isPresent;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int i = 0; i + part.size() <= list.size(); i++) if (
            list.subList(i, i + part.size()).equals(part)
        ) return i;
        return -1;
    }

    private static <T> T extreme(Collection<? extends T> values, Comparator<? super T> order, int sign) {
        Iterator<? extends T> elements = values.iterator();
        T best = elements.next();
        while (elements.hasNext()) {
            T element = elements.next();
            if (Integer.signum(compare(order, element, best)) == sign) best = element;
        }
        return best;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> values) {
        return extreme(values, null, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> values) {
        return extreme(values, null, 1);
    }

    public static <T> T min(Collection<? extends T> values, Comparator<? super T> order) {
        return extreme(values, order, -1);
    }

    public static <T> T max(Collection<? extends T> values, Comparator<? super T> order) {
        return extreme(values, order, 1);
    }

    public static int frequency(Collection<?> values, Object wanted) {
        int count = 0;
        for (Object value : values) if (Objects.equals(wanted, value)) count++;
        return count;
    }

    public static boolean disjoint(Collection<?> first, Collection<?> second) {
        for (Object value : first) if (second.contains(value)) return false;
        return true;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... values) {
        boolean isChanged = false;
        for (T value : values) isChanged |= target.add(value);
        return isChanged;
    }

    public static <T> Comparator<T> reverseOrder() {
        return (left, right) -> Sorts.compareNaturally(right, left);
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return order == null ? reverseOrder() : order.reversed();
    }

    public static <T> List<T> emptyList() {
        return EMPTY_LIST;
    }

    public static <T> Set<T> emptySet() {
        return EMPTY_SET;
    }

    public static <K, V> Map<K, V> emptyMap() {
        return EMPTY_MAP;
    }

    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyList().iterator();
    }

    public static <T> List<T> singletonList(T value) {
        return Immutable.adopt(new Object[] { value });
    }

    public static <T> Set<T> singleton(T value) {
        return unmodifiableSet(new HashSet<>(singletonList(value)));
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> map = new HashMap<>(2);
        map.put(key, value);
        return unmodifiableMap(map);
    }

    public static <T> List<T> nCopies(int count, T value) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Immutable.ReadOnlyList<>() {
            @Override
            public int size() {
                return count;
            }

            @Override
            public T get(int index) {
                Objects.checkIndex(index, count);
                return value;
            }
        };
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> base) {
        return new Immutable.View<>(base);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> base) {
        return new Immutable.ListView<>(base);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> base) {
        return new Immutable.SetView<>(base);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> base) {
        return new Immutable.MapView<>((Map<K, V>) base);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> base) {
        return new GuardedMap<>((NavigableMap<K, V>) base, null);
    }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, ? extends V> base) {
        return new GuardedMap<>((NavigableMap<K, V>) base, null);
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> base) {
        return unmodifiableNavigableSet((NavigableSet<T>) base);
    }

    public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> base) {
        return new GuardedMap<>(((TreeSet<T>) base).map, null).navigableKeySet();
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> base) {
        return new Locked.OfCollection<>(base);
    }

    public static <T> List<T> synchronizedList(List<T> base) {
        return new Locked.OfList<>(base);
    }

    public static <T> Set<T> synchronizedSet(Set<T> base) {
        return new Locked.OfSet<>(base);
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> base) {
        return new Locked.OfMap<>(base);
    }

    public static <T> Set<T> newSetFromMap(Map<T, Boolean> map) {
        return new MapViews.Keys<>(map) {
            @Override
            public boolean add(T element) {
                return map.put(element, true) == null;
            }

            @Override
            public boolean remove(Object element) {
                return map.remove(element) != null;
            }
        };
    }

    public static <T> Enumeration<T> enumeration(Collection<T> values) {
        Iterator<T> elements = values.iterator();
        return new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return elements.hasNext();
            }

            @Override
            public T nextElement() {
                return elements.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> values) {
        ArrayList<T> list = new ArrayList<>();
        values.asIterator().forEachRemaining(list::add);
        return list;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        int start = list.size() - part.size();
        while (start >= 0 && !list.subList(start, start + part.size()).equals(part)) start--;
        return Math.max(start, -1);
    }

    public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> base) {
        return new GuardedMap<>(base, base);
    }

    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> base) {
        return synchronizedNavigableMap((NavigableMap<K, V>) base);
    }

    public static <K, V> NavigableMap<K, V> emptyNavigableMap() {
        return unmodifiableNavigableMap(new TreeMap<K, V>());
    }

    public static <K, V> SortedMap<K, V> emptySortedMap() {
        return emptyNavigableMap();
    }

    public static <T> NavigableSet<T> emptyNavigableSet() {
        return unmodifiableNavigableSet(new TreeSet<T>());
    }

    public static <T> SortedSet<T> emptySortedSet() {
        return emptyNavigableSet();
    }

    public static <T> ListIterator<T> emptyListIterator() {
        return Collections.<T>emptyList().listIterator();
    }

    public static <T> Enumeration<T> emptyEnumeration() {
        return enumeration(emptyList());
    }

    private static <E> E checked(E element, Class<?> type) {
        if (element == null || type.isInstance(element)) return element;
        throw new ClassCastException(
            "Attempt to insert " + element.getClass() + " element into collection with element type " + type
        );
    }

    public static <E> List<E> checkedList(List<E> base, Class<E> type) {
        return new AbstractList<>() {
            @Override
            public int size() {
                return base.size();
            }

            @Override
            public E get(int index) {
                return base.get(index);
            }

            @Override
            public E set(int index, E element) {
                return base.set(index, checked(element, type));
            }

            @Override
            public void add(int index, E element) {
                base.add(index, checked(element, type));
            }

            @Override
            public E remove(int index) {
                return base.remove(index);
            }
        };
    }

    public static <K, V> SequencedMap<K, V> unmodifiableSequencedMap(SequencedMap<? extends K, ? extends V> source) {
        class View extends ForwardingMap<K, V> implements SequencedMap<K, V> {

            View() {
                super(unmodifiableMap(source));
            }

            @Override
            public SequencedMap<K, V> reversed() {
                return unmodifiableSequencedMap(source.reversed());
            }
        }
        return new View();
    }

    public static <T> SequencedSet<T> unmodifiableSequencedSet(SequencedSet<? extends T> source) {
        class View extends Immutable.SetView<T> implements SequencedSet<T> {

            View() {
                super((Set<T>) source);
            }

            @Override
            public SequencedSet<T> reversed() {
                return unmodifiableSequencedSet(source.reversed());
            }
        }
        return new View();
    }

    public static <T> SequencedCollection<T> unmodifiableSequencedCollection(SequencedCollection<? extends T> source) {
        class View extends Immutable.View<T> implements SequencedCollection<T> {

            View() {
                super((Collection<T>) source);
            }

            @Override
            public SequencedCollection<T> reversed() {
                return unmodifiableSequencedCollection(source.reversed());
            }
        }
        return new View();
    }

    public static final Set EMPTY_SET = new EmptySet<>();

    public static final Map EMPTY_MAP = new EmptyMap<>();

    // Unlike `List.of()`, these allow null in a query, and a change that changes nothing.
    private static final class EmptyList<E> extends AbstractList<E> implements RandomAccess, Serializable {

        @Override
        public int size() {
            return 0;
        }

        @Override
        public E get(int index) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
    }

    private static final class EmptySet<E> extends AbstractSet<E> implements Serializable {

        @Override
        public int size() {
            return 0;
        }

        @Override
        public Iterator<E> iterator() {
            return EMPTY_LIST.iterator();
        }
    }

    private static final class EmptyMap<K, V> extends AbstractMap<K, V> implements Serializable {

        @Override
        public Set<Entry<K, V>> entrySet() {
            return EMPTY_SET;
        }
    }

    public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> base) {
        return new TreeSet<>(new GuardedMap<>(((TreeSet<T>) base).map, base), true);
    }

    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> base) {
        return synchronizedNavigableSet((NavigableSet<T>) base);
    }

    public static <E> Set<E> checkedSet(Set<E> base, Class<E> type) {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return base.size();
            }

            @Override
            public Iterator<E> iterator() {
                return base.iterator();
            }

            @Override
            public boolean contains(Object element) {
                return base.contains(element);
            }

            @Override
            public boolean remove(Object element) {
                return base.remove(element);
            }

            @Override
            public boolean add(E element) {
                return base.add(checked(element, type));
            }
        };
    }
}
