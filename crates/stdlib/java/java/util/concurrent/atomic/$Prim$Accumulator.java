// repeat for long double
package java.util.concurrent.atomic;

import ark.internal.Primitives;
import java.util.function.*;

public class $Prim$Accumulator extends Number {

    private final $Prim$BinaryOperator combine;
    private final $prim$ identity;
    private final AtomicLong bits = new AtomicLong();

    public $Prim$Accumulator($Prim$BinaryOperator combine, $prim$ identity) {
        this.combine = combine;
        this.identity = identity;
        reset();
    }

    public void accumulate($prim$ operand) {
        bits.updateAndGet(old -> Primitives.bitsOf(combine.applyAs$Prim$(Primitives.$prim$OfBits(old), operand)));
    }

    public $prim$ get() {
        return Primitives.$prim$OfBits(bits.get());
    }

    public void reset() {
        getThenReset();
    }

    public $prim$ getThenReset() {
        return Primitives.$prim$OfBits(bits.getAndSet(Primitives.bitsOf(identity)));
    }

    @Override
    public int intValue() {
        return (int) get();
    }

    @Override
    public long longValue() {
        return (long) get();
    }

    @Override
    public float floatValue() {
        return (float) get();
    }

    @Override
    public double doubleValue() {
        return get();
    }

    @Override
    public String toString() {
        return $Box$.toString(get());
    }
}
