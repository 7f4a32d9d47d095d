package ark.internal;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Atomic access to a field or an array element that is known only at run time. */
public abstract class Cell {

    /** The type of what it holds. */
    public abstract Class<?> type();

    abstract Object read(Object holder, int index);

    abstract void write(Object holder, int index, Object value);

    /** Compares and swaps an {@code int}, a {@code long} or a reference, and gives the value that was there. */
    abstract Object swap(Object holder, int index, Object expected, Object replacement);

    public static Cell of(Field field) {
        Class<?>.Access access = field.getDeclaringClass().new Access();
        int position = field.position();
        return new Cell() {
            @Override
            public Class<?> type() {
                return field.getType();
            }

            private Object checked(Object holder) {
                return Modifier.isStatic(field.getModifiers())
                    ? null
                    : field.getDeclaringClass().cast(Objects.requireNonNull(holder));
            }

            @Override
            Object read(Object holder, int index) {
                return access.read(position, checked(holder));
            }

            @Override
            void write(Object holder, int index, Object value) {
                access.write(position, checked(holder), value);
            }

            @Override
            Object swap(Object holder, int index, Object expected, Object replacement) {
                return access.exchange(position, checked(holder), expected, replacement);
            }
        };
    }

    public static Cell of(Class<?> owner, String name) {
        try {
            return of(owner.getDeclaredField(name));
        } catch (NoSuchFieldException e) {
            throw new RuntimeException(e);
        }
    }

    public static Cell ofElements(Class<?> arrayType) {
        return new Cell() {
            @Override
            public Class<?> type() {
                return arrayType.getComponentType();
            }

            @Override
            Object read(Object array, int index) {
                return Array.get(array, index);
            }

            @Override
            void write(Object array, int index, Object value) {
                Array.set(array, index, value);
            }

            @Override
            Object swap(Object array, int index, Object expected, Object replacement) {
                // repeat for int long
                if (array instanceof $prim$[] values) return Intrinsics.exchange(
                    values[index],
                    ($prim$) expected,
                    ($prim$) replacement
                );
                // end repeat
                Object[] values = (Object[]) array;
                return Intrinsics.exchange(
                    values[index],
                    expected,
                    Description.convert(replacement, array.getClass().getComponentType())
                );
            }
        };
    }

    private boolean isNarrow() {
        return type().isPrimitive() && type() != int.class && type() != long.class;
    }

    public final Object get(Object holder, int index) {
        Object value = read(holder, index);
        Intrinsics.fence();
        return value;
    }

    public final void set(Object holder, int index, Object value) {
        Object converted = Description.convert(value, type());
        Intrinsics.fence();
        if (isNarrow()) synchronized (this) {
            write(holder, index, converted);
        }
        else write(holder, index, converted);
        Intrinsics.fence();
    }

    /** Types that the machine cannot swap are atomic only among the users of this cell. */
    public final Object exchange(Object holder, int index, Object expected, Object replacement) {
        expected = Description.convert(expected, type());
        replacement = Description.convert(replacement, type());
        if (!isNarrow()) return swap(holder, index, expected, replacement);
        synchronized (this) {
            Object old = read(holder, index);
            if (old.equals(expected)) write(holder, index, replacement);
            return old;
        }
    }

    public final boolean compareAndSet(Object holder, int index, Object expected, Object replacement) {
        Object old = exchange(holder, index, expected, replacement);
        return type().isPrimitive() ? old.equals(Description.convert(expected, type())) : old == expected;
    }

    public final Object getAndUpdate(Object holder, int index, UnaryOperator<Object> change) {
        while (true) {
            Object old = get(holder, index);
            if (compareAndSet(holder, index, old, change.apply(old))) return old;
        }
    }
}
