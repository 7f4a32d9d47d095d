// repeat for int long double
package java.util.function;

@FunctionalInterface
public interface Obj$Prim$Consumer<T> {
    void accept(T first, $prim$ second);
}
