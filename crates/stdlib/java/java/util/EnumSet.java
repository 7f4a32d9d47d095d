package java.util;

import java.io.Serializable;

public final class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {

    private final E[] constants;
    private final BitSet bits = new BitSet();

    private EnumSet(E[] constants) {
        this.constants = constants;
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<>(type.getEnumConstants());
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return complementOf(noneOf(type));
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> other) {
        EnumSet<E> set = other.clone();
        set.bits.flip(0, set.constants.length);
        return set;
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = range(first, first);
        Collections.addAll(set, rest);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = noneOf(from.getDeclaringClass());
        set.bits.set(from.ordinal(), to.ordinal() + 1);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> other) {
        if (other instanceof EnumSet<E> set) return set.clone();
        if (other.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = noneOf(other.iterator().next().getDeclaringClass());
        set.addAll(other);
        return set;
    }

    @Override
    public int size() {
        return bits.cardinality();
    }

    @Override
    public boolean contains(Object element) {
        return (
            element instanceof Enum<?> constant &&
            bits.get(constant.ordinal()) &&
            constants[constant.ordinal()] == element
        );
    }

    @Override
    public boolean add(E element) {
        boolean isNew = !bits.get(element.ordinal());
        bits.set(element.ordinal());
        return isNew;
    }

    @Override
    public boolean remove(Object element) {
        if (!contains(element)) return false;
        bits.clear(((Enum<?>) element).ordinal());
        return true;
    }

    @Override
    public EnumSet<E> clone() {
        EnumSet<E> copy = new EnumSet<>(constants);
        copy.bits.or(bits);
        return copy;
    }

    @Override
    public Object[] toArray() {
        Object[] elements = new Object[size()];
        for (int i = 0, bit = -1; i < elements.length; i++) elements[i] = constants[bit = bits.nextSetBit(bit + 1)];
        return elements;
    }

    @Override
    public Iterator<E> iterator() {
        return Snapshots.iterator(toArray(), this::remove);
    }
}
