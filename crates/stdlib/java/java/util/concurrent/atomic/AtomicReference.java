package java.util.concurrent.atomic;

import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

public class AtomicReference<V> implements Serializable {

    private volatile V value;

    public AtomicReference() {}

    public AtomicReference(V initial) {
        value = initial;
    }

    public final V get() {
        return value;
    }

    public final void set(V replacement) {
        value = replacement;
    }

    public final void lazySet(V replacement) {
        value = replacement;
    }

    public final V compareAndExchange(V expected, V replacement) {
        return Intrinsics.exchange(value, expected, replacement);
    }

    public final boolean compareAndSet(V expected, V replacement) {
        return compareAndExchange(expected, replacement) == expected;
    }

    private V update(UnaryOperator<V> change, boolean givesOld) {
        while (true) {
            V old = value, next = change.apply(old);
            if (compareAndSet(old, next)) return givesOld ? old : next;
        }
    }

    public final V getAndSet(V replacement) {
        return update(old -> replacement, true);
    }

    public final V getAndUpdate(UnaryOperator<V> change) {
        return update(change, true);
    }

    public final V updateAndGet(UnaryOperator<V> change) {
        return update(change, false);
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> combine) {
        return update(old -> combine.apply(old, operand), false);
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

public final V getAndAccumulate(V operand, BinaryOperator<V> combine) { return update(old -> combine.apply(old, operand), true); }
}
