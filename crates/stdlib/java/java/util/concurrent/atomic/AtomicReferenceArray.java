package java.util.concurrent.atomic;

import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReferenceArray<E> implements Serializable {

    private final Object[] values;

    public AtomicReferenceArray(int length) {
        values = new Object[length];
    }

    public AtomicReferenceArray(E[] initial) {
        values = Arrays.copyOf(initial, initial.length, Object[].class);
    }

    public final int length() {
        return values.length;
    }

    public final E get(int index) {
        return (E) Intrinsics.getVolatile(values[index]);
    }

    public final void set(int index, E value) {
        Intrinsics.setVolatile(values[index], value);
    }

    public final boolean compareAndSet(int index, E expected, E replacement) {
        return Intrinsics.exchange(values[index], expected, replacement) == expected;
    }

    public final E getAndSet(int index, E replacement) {
        return getAndUpdate(index, old -> replacement);
    }

    @Override
    public String toString() {
        return Arrays.toString(values);
    }

    public final void lazySet(int index, E value) {
        set(index, value);
    }

    private E update(int index, UnaryOperator<E> change, boolean givesOld) {
        while (true) {
            E old = get(index), next = change.apply(old);
            if (compareAndSet(index, old, next)) return givesOld ? old : next;
        }
    }

    public final E getAndUpdate(int index, UnaryOperator<E> change) {
        return update(index, change, true);
    }

    public final E updateAndGet(int index, UnaryOperator<E> change) {
        return update(index, change, false);
    }

    public final E accumulateAndGet(int index, E operand, BinaryOperator<E> combine) {
        return updateAndGet(index, old -> combine.apply(old, operand));
    }
}
