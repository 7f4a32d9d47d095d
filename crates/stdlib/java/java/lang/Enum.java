package java.lang;

import java.io.Serializable;
import java.util.Objects;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {

    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    public final String name() {
        return name;
    }

    public final int ordinal() {
        return ordinal;
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    public final boolean equals(Object other) {
        return this == other;
    }

    @Override
    public final int hashCode() {
        return super.hashCode();
    }

    @Override
    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    @Override
    protected final void finalize() {}

    @Override
    public final int compareTo(E other) {
        return ordinal - other.ordinal();
    }

    public final Class<E> getDeclaringClass() {
        return (Class<E>) (getClass().isEnum() ? getClass() : getClass().getSuperclass());
    }

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        return (T) constantNamed(type.getEnumConstants(), name, type.getCanonicalName());
    }

    static Enum<?> constantNamed(Enum<?>[] constants, String name, String type) {
        Objects.requireNonNull(name, "Name is null");
        for (Enum<?> constant : constants) if (constant.name.equals(name)) return constant;
        throw new IllegalArgumentException("No enum constant " + type + "." + name);
    }
}
