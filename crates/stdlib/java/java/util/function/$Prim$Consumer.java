// repeat for int long double
package java.util.function;

@FunctionalInterface
public interface $Prim$Consumer {
    void accept($prim$ value);

    default $Prim$Consumer andThen($Prim$Consumer after) {
        return value -> {
            accept(value);
            after.accept(value);
        };
    }
}
