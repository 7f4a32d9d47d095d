// repeat for int long double
package java.util.function;

@FunctionalInterface
public interface To$Prim$Function<T> {
    $prim$ applyAs$Prim$(T value);
}
