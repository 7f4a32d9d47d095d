// repeat for int long
package java.util.concurrent.atomic;

import ark.internal.Intrinsics;
import java.util.function.*;

public class Atomic$Box$ extends Number {

    private volatile $prim$ value;

    public Atomic$Box$() {}

    public Atomic$Box$($prim$ initial) {
        value = initial;
    }

    public final $prim$ get() {
        return value;
    }

    public final void set($prim$ replacement) {
        value = replacement;
    }

    public final void lazySet($prim$ replacement) {
        value = replacement;
    }

    public final $prim$ compareAndExchange($prim$ expected, $prim$ replacement) {
        return Intrinsics.exchange(value, expected, replacement);
    }

    public final boolean compareAndSet($prim$ expected, $prim$ replacement) {
        return compareAndExchange(expected, replacement) == expected;
    }

    public final $prim$ getAndAdd($prim$ change) {
        return Intrinsics.fetchAdd(value, change);
    }

    public final $prim$ addAndGet($prim$ change) {
        return getAndAdd(change) + change;
    }

    public final $prim$ getAndIncrement() {
        return getAndAdd(1);
    }

    public final $prim$ getAndDecrement() {
        return getAndAdd(-1);
    }

    public final $prim$ incrementAndGet() {
        return addAndGet(1);
    }

    public final $prim$ decrementAndGet() {
        return addAndGet(-1);
    }

    private $prim$ update($Prim$UnaryOperator change, boolean givesOld) {
        while (true) {
            $prim$ old = value, next = change.applyAs$Prim$(old);
            if (compareAndSet(old, next)) return givesOld ? old : next;
        }
    }

    public final $prim$ getAndSet($prim$ replacement) {
        return update(old -> replacement, true);
    }

    public final $prim$ getAndUpdate($Prim$UnaryOperator change) {
        return update(change, true);
    }

    public final $prim$ updateAndGet($Prim$UnaryOperator change) {
        return update(change, false);
    }

    public final $prim$ getAndAccumulate($prim$ operand, $Prim$BinaryOperator combine) {
        return update(old -> combine.applyAs$Prim$(old, operand), true);
    }

    public final $prim$ accumulateAndGet($prim$ operand, $Prim$BinaryOperator combine) {
        return update(old -> combine.applyAs$Prim$(old, operand), false);
    }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return value;
    }

    @Override
    public float floatValue() {
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public String toString() {
        return $Box$.toString(value);
    }
    // include AccessModes
}
