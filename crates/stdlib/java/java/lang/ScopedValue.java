package java.lang;

import java.util.NoSuchElementException;
import java.util.function.Supplier;

/** A value that is bound for the length of a call. */
public final class ScopedValue<T> {

    private final ThreadLocal<Object[]> binding = new ThreadLocal<>();

    private ScopedValue() {}

    @FunctionalInterface
    public interface CallableOp<T, X extends Throwable> {
        T call() throws X;
    }

    public static final class Carrier {

        private final ScopedValue<?> key;
        private final Object value;
        private final Carrier earlier;

        private Carrier(ScopedValue<?> key, Object value, Carrier earlier) {
            this.key = key;
            this.value = value;
            this.earlier = earlier;
        }

        public <T> Carrier where(ScopedValue<T> key, T value) {
            return new Carrier(key, value, this);
        }

        public void run(Runnable task) {
            call(() -> {
                task.run();
                return null;
            });
        }

        public <R, X extends Throwable> R call(CallableOp<? extends R, X> task) throws X {
            CallableOp<R, X> bound = () -> {
                Object[] outer = key.binding.get();
                key.binding.set(new Object[] { value });
                try {
                    return task.call();
                } finally {
                    key.binding.set(outer);
                }
            };
            return earlier == null ? bound.call() : earlier.call(bound);
        }
    }

    public static <T> ScopedValue<T> newInstance() {
        return new ScopedValue<>();
    }

    public static <T> Carrier where(ScopedValue<T> key, T value) {
        return new Carrier(key, value, null);
    }

    public boolean isBound() {
        return binding.get() != null;
    }

    public T get() {
        return orElseThrow(() -> new NoSuchElementException("ScopedValue not bound"));
    }

    public T orElse(T other) {
        return isBound() ? get() : other;
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        if (!isBound()) throw failure.get();
        return (T) binding.get()[0];
    }
}
