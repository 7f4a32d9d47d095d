package java.util.concurrent.atomic;

import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReference<T> implements Serializable {

    private volatile T value;

    public AtomicReference() {}

    public AtomicReference(T initial) {
        value = initial;
    }

    public final T get() {
        return value;
    }

    public final void set(T replacement) {
        value = replacement;
    }

    public final void lazySet(T replacement) {
        value = replacement;
    }

    public final T compareAndExchange(T expected, T replacement) {
        return Intrinsics.exchange(value, expected, replacement);
    }

    public final boolean compareAndSet(T expected, T replacement) {
        return compareAndExchange(expected, replacement) == expected;
    }

    private T update(UnaryOperator<T> change, boolean givesOld) {
        while (true) {
            T old = value, next = change.apply(old);
            if (compareAndSet(old, next)) return givesOld ? old : next;
        }
    }

    public final T getAndSet(T replacement) {
        return update(old -> replacement, true);
    }

    public final T getAndUpdate(UnaryOperator<T> change) {
        return update(change, true);
    }

    public final T updateAndGet(UnaryOperator<T> change) {
        return update(change, false);
    }

    public final T accumulateAndGet(T operand, BinaryOperator<T> combine) {
        return update(old -> combine.apply(old, operand), false);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public final T getAndAccumulate(T operand, BinaryOperator<T> combine) {
        return update(old -> combine.apply(old, operand), true);
    }
    // include AccessModes
}
