// repeat for int long double
package java.util.function;

@FunctionalInterface
public interface To$Prim$BiFunction<T, U> {
    $prim$ applyAs$Prim$(T first, U second);
}
