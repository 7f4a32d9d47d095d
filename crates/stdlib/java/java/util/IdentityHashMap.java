package java.util;

import java.io.Serializable;

public class IdentityHashMap<K, V> extends ForwardingMap<K, V> implements Serializable {

    public IdentityHashMap() {
        this(21);
    }

    public IdentityHashMap(int expected) {
        super(
            new HashMap<>(expected) {
                @Override
                int hash(Object key) {
                    return System.identityHashCode(key);
                }

                @Override
                boolean isSame(Object key, Object other) {
                    return key == other;
                }
            }
        );
    }

    public IdentityHashMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }
}
