// repeat for long double
package java.util.function;

@FunctionalInterface
public interface $Prim$ToIntFunction {
    int applyAsInt($prim$ value);
}
