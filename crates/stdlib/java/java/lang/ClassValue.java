package java.lang;

import java.util.HashMap;
import java.util.Map;

public abstract class ClassValue<T> {

    private final Map<Class<?>, T> values = new HashMap<>();

    protected ClassValue() {}

    protected abstract T computeValue(Class<?> type);

    public synchronized T get(Class<?> type) {
        if (!values.containsKey(type)) values.put(type, computeValue(type));
        return values.get(type);
    }

    public synchronized void remove(Class<?> type) {
        values.remove(type);
    }
}
