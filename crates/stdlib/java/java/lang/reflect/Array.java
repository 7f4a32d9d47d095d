package java.lang.reflect;

import ark.internal.Description;
import ark.internal.Intrinsics;
import java.util.Arrays;

public final class Array {

    private Array() {}

    public static Object newInstance(Class<?> element, int length) {
        return element.new Access().array(length);
    }

    public static Object newInstance(Class<?> element, int... lengths) {
        if (lengths.length == 1) return newInstance(element, lengths[0]);
        int[] inner = Arrays.copyOfRange(lengths, 1, lengths.length);
        Object[] array = (Object[]) newInstance(newInstance(element, inner).getClass(), lengths[0]);
        Arrays.setAll(array, i -> newInstance(element, inner));
        return array;
    }

    public static int getLength(Object array) {
        if (!array.getClass().isArray()) throw new IllegalArgumentException("Argument is not an array");
        return Intrinsics.length(array);
    }

    public static Object get(Object array, int index) {
        getLength(array);
        // repeat for boolean byte short char int long float double
        if (array instanceof $prim$[] values) return values[index];
        // end repeat
        return ((Object[]) array)[index];
    }

    public static void set(Object array, int index, Object value) {
        getLength(array);
        value = Description.convert(value, array.getClass().getComponentType());
        // repeat for boolean byte short char int long float double
        if (array instanceof $prim$[] values) values[index] = ($Box$) value;
        // end repeat
        if (array instanceof Object[] values) values[index] = value;
    }

    // repeat for boolean byte short char int long float double
    public static $prim$ get$Prim$(Object array, int index) {
        return ($Box$) Description.convert(get(array, index), $prim$.class);
    }

    public static void set$Prim$(Object array, int index, $prim$ value) {
        set(array, index, value);
    }
    // end repeat
}
