package java.util.concurrent.atomic;

import java.io.Serializable;

public class AtomicBoolean implements Serializable {

    private final AtomicInteger value = new AtomicInteger();

    public AtomicBoolean() {}

    public AtomicBoolean(boolean initial) {
        set(initial);
    }

    public final boolean get() {
        return value.get() != 0;
    }

    public final void set(boolean replacement) {
        value.set(replacement ? 1 : 0);
    }

    public final boolean getAndSet(boolean replacement) {
        return value.getAndSet(replacement ? 1 : 0) != 0;
    }

    public final boolean compareAndSet(boolean expected, boolean replacement) {
        return value.compareAndSet(expected ? 1 : 0, replacement ? 1 : 0);
    }

    @Override
    public String toString() {
        return Boolean.toString(get());
    }

    public final void lazySet(boolean replacement) {
        set(replacement);
    }

    public final boolean compareAndExchange(boolean expected, boolean replacement) {
        return value.compareAndExchange(expected ? 1 : 0, replacement ? 1 : 0) != 0;
    }
}
