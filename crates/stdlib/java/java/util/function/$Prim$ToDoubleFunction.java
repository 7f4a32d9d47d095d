// repeat for int long
package java.util.function;

@FunctionalInterface
public interface $Prim$ToDoubleFunction {
    double applyAsDouble($prim$ value);
}
