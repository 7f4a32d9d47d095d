// repeat for int long
package java.util.concurrent.atomic;

import ark.internal.Cell;

public class Atomic$Box$FieldUpdater<T> {

    private final Cell cell;

    private Atomic$Box$FieldUpdater(Cell cell) {
        this.cell = cell;
    }

    public static <U> Atomic$Box$FieldUpdater<U> newUpdater(Class<U> owner, String name) {
        return new Atomic$Box$FieldUpdater<>(Cell.of(owner, name));
    }

    public $prim$ get(T holder) {
        return ($Box$) cell.get(holder, 0);
    }

    public void set(T holder, $prim$ value) {
        cell.set(holder, 0, value);
    }

    public void lazySet(T holder, $prim$ value) {
        set(holder, value);
    }

    public boolean compareAndSet(T holder, $prim$ expected, $prim$ replacement) {
        return cell.compareAndSet(holder, 0, expected, replacement);
    }

    public $prim$ getAndSet(T holder, $prim$ value) {
        return ($Box$) cell.getAndUpdate(holder, 0, old -> value);
    }

    public $prim$ getAndAdd(T holder, $prim$ change) {
        return ($Box$) cell.getAndUpdate(holder, 0, old -> ($Box$) old + change);
    }

    public $prim$ addAndGet(T holder, $prim$ change) {
        return getAndAdd(holder, change) + change;
    }

    public $prim$ getAndIncrement(T holder) {
        return getAndAdd(holder, 1);
    }

    public $prim$ getAndDecrement(T holder) {
        return getAndAdd(holder, -1);
    }

    public $prim$ incrementAndGet(T holder) {
        return addAndGet(holder, 1);
    }

    public $prim$ decrementAndGet(T holder) {
        return addAndGet(holder, -1);
    }
}
