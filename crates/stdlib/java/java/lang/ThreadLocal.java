package java.lang;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

public class ThreadLocal<T> {

    protected T initialValue() {
        return null;
    }

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        return new ThreadLocal<>() {
            @Override
            protected S initialValue() {
                return supplier.get();
            }
        };
    }

    private static Map<ThreadLocal<?>, Object> values() {
        Thread thread = Thread.currentThread();
        return thread.locals != null ? thread.locals : (thread.locals = new HashMap<>());
    }

    public T get() {
        T value = (T) values().get(this);
        if (value == null && !values().containsKey(this)) set(value = initialValue());
        return value;
    }

    public void set(T value) {
        values().put(this, value);
    }

    public void remove() {
        values().remove(this);
    }

    static Map<ThreadLocal<?>, Object> inheritedFrom(Map<ThreadLocal<?>, Object> parent) {
        if (parent == null) return null;
        Map<ThreadLocal<?>, Object> values = new HashMap<>();
        parent.forEach((local, value) -> {
            if (local instanceof InheritableThreadLocal inherited) values.put(local, inherited.childValue(value));
        });
        return values;
    }
}
