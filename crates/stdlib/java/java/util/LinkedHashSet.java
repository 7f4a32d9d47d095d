package java.util;

public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E> {

    public LinkedHashSet() {
        this(16);
    }

    public LinkedHashSet(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<>(capacity, loadFactor), null);
    }

    public LinkedHashSet(Collection<? extends E> other) {
        super(new LinkedHashMap<>(), Objects.requireNonNull(other));
    }

    public static <E> LinkedHashSet<E> newLinkedHashSet(int count) {
        return new LinkedHashSet<>(HashMap.capacityFor(count));
    }

    private SequencedMap<E, Boolean> ordered() {
        return (LinkedHashMap<E, Boolean>) map;
    }

    @Override
    public void addFirst(E element) {
        ordered().putFirst(element, true);
    }

    @Override
    public void addLast(E element) {
        ordered().putLast(element, true);
    }

    @Override
    public SequencedSet<E> reversed() {
        return ordered().reversed().sequencedKeySet();
    }

    @Override
    public Object clone() {
        return new LinkedHashSet<>(this);
    }
}
