package zoo;

import java.util.List;
import java.util.function.Function;

public class Pen<T> {
    public enum Size { SMALL }
    public enum Mood { SMALL }
    public interface Keeper {
        int feed(String food);
        default void rest() {}
    }

    public final int number = 1;
    int hidden;

    public static <A, B> B convert(A value, Function<A, B> change) { return change.apply(value); }
    public static void resize(Size size) {}
    public static void hire(Keeper keeper) {}
    public static void weigh(double[] weights) {}
    public static void name(List<String> names) {}
    public T first() { return null; }
    public void add(T animal) {}
    public long id() { return "one"; } // error
}
