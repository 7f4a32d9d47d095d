// repeat for int long
package java.util.concurrent.atomic;

import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.*;

public class Atomic$Box$Array implements Serializable {

    private final $prim$[] values;

    public Atomic$Box$Array(int length) {
        values = new $prim$[length];
    }

    public Atomic$Box$Array($prim$[] initial) {
        values = initial.clone();
    }

    public final int length() {
        return values.length;
    }

    public final $prim$ get(int index) {
        return Intrinsics.getVolatile(values[index]);
    }

    public final void set(int index, $prim$ value) {
        Intrinsics.setVolatile(values[index], value);
    }

    public final boolean compareAndSet(int index, $prim$ expected, $prim$ replacement) {
        return Intrinsics.exchange(values[index], expected, replacement) == expected;
    }

    public final $prim$ getAndAdd(int index, $prim$ change) {
        return Intrinsics.fetchAdd(values[index], change);
    }

    public final $prim$ addAndGet(int index, $prim$ change) {
        return getAndAdd(index, change) + change;
    }

    public final $prim$ getAndIncrement(int index) {
        return getAndAdd(index, 1);
    }

    public final $prim$ incrementAndGet(int index) {
        return addAndGet(index, 1);
    }

    public final $prim$ decrementAndGet(int index) {
        return addAndGet(index, -1);
    }

    private $prim$ update(int index, $Prim$UnaryOperator change, boolean givesOld) {
        while (true) {
            $prim$ old = get(index), next = change.applyAs$Prim$(old);
            if (compareAndSet(index, old, next)) return givesOld ? old : next;
        }
    }

    public final $prim$ accumulateAndGet(int index, $prim$ operand, $Prim$BinaryOperator combine) {
        return updateAndGet(index, old -> combine.applyAs$Prim$(old, operand));
    }

    @Override
    public String toString() {
        return Arrays.toString(values);
    }

    public final $prim$ updateAndGet(int index, $Prim$UnaryOperator change) {
        return update(index, change, false);
    }

    public final $prim$ getAndUpdate(int index, $Prim$UnaryOperator change) {
        return update(index, change, true);
    }

    public final $prim$ getAndSet(int index, $prim$ replacement) {
        return getAndUpdate(index, old -> replacement);
    }

    public final $prim$ getAndDecrement(int index) {
        return getAndAdd(index, -1);
    }

    public final void lazySet(int index, $prim$ value) {
        set(index, value);
    }
}
