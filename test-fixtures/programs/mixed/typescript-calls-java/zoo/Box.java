package zoo;

import java.util.function.Function;

public class Box<T> implements AutoCloseable {
    public static int made;
    public T value;
    public final String label = "box";

    public Box(T value) {
        this.value = value;
        made++;
    }

    public <R> Box<R> map(Function<? super T, ? extends R> change) { return new Box<>(change.apply(value)); }

    @Override
    public void close() { System.out.println("closed " + value); }
}
