// repeat for long double
package java.util.concurrent.atomic;

public class $Prim$Adder extends $Prim$Accumulator {

    public $Prim$Adder() {
        super($Box$::sum, 0);
    }

    public void add($prim$ change) {
        accumulate(change);
    }

    public void increment() {
        add(1);
    }

    public void decrement() {
        add(-1);
    }

    public $prim$ sum() {
        return get();
    }

    public $prim$ sumThenReset() {
        return getThenReset();
    }
}
