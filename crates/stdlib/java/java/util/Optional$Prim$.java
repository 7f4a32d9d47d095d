// repeat for int long double
package java.util;

import ark.internal.Primitives;
import java.util.function.*;
import java.util.stream.*;

public final class Optional$Prim$ {

    private final boolean isPresent;
    private final $prim$ value;

    private Optional$Prim$(boolean isPresent, $prim$ value) {
        this.isPresent = isPresent;
        this.value = value;
    }

    public static Optional$Prim$ empty() {
        return new Optional$Prim$(false, 0);
    }

    public static Optional$Prim$ of($prim$ value) {
        return new Optional$Prim$(true, value);
    }

    public boolean isPresent() {
        return isPresent;
    }

    public boolean isEmpty() {
        return !isPresent;
    }

    public $prim$ getAs$Prim$() {
        return orElseThrow();
    }

    public $prim$ orElseThrow() {
        return orElseThrow(() -> new NoSuchElementException("No value present"));
    }

    public <X extends Throwable> $prim$ orElseThrow(Supplier<? extends X> failure) throws X {
        if (!isPresent) throw failure.get();
        return value;
    }

    public $prim$ orElse($prim$ other) {
        return isPresent ? value : other;
    }

    public $prim$ orElseGet($Prim$Supplier other) {
        return isPresent ? value : other.getAs$Prim$();
    }

    public void ifPresent($Prim$Consumer action) {
        if (isPresent) action.accept(value);
    }

    public void ifPresentOrElse($Prim$Consumer action, Runnable otherwise) {
        if (isPresent) action.accept(value);
        else otherwise.run();
    }

    public $Prim$Stream stream() {
        return isPresent ? $Prim$Stream.of(value) : $Prim$Stream.empty();
    }

    @Override
    public boolean equals(Object other) {
        return (
            other instanceof Optional$Prim$ optional &&
            isPresent == optional.isPresent &&
            Primitives.same(value, optional.value)
        );
    }

    @Override
    public int hashCode() {
        return $Box$.hashCode(value);
    }

    @Override
    public String toString() {
        return isPresent ? "Optional$Prim$[" + value + "]" : "Optional$Prim$.empty";
    }
}
