package ark.internal;

import java.lang.annotation.Annotation;
import java.lang.reflect.Type;

/** What the compiler records about a class or a member. It makes the instances, as static data. */
public final class Description {

    public String name;
    public int modifiers, parameterCount;
    /** Its own type or result, then its parameters', then those that it throws. For a class, its supertypes. */
    public Class<?>[] types;
    public Type[] genericTypes, variables;
    /** Null unless they are a record's components. */
    public String[] parameterNames;
    public Description[] fields, methods;
    public Class<?>[] classes;
    private Object[] written, writtenOnParameters;
    private Object writtenDefault;
    private volatile Annotation[] annotations;

    public Annotation[] annotations() {
        if (annotations == null) annotations = WrittenAnnotation.instantiate(written);
        return annotations.clone();
    }

    /** For a record's field, the one parameter is its component. */
    public Annotation[] parameterAnnotations(int index) {
        boolean hasAny = writtenOnParameters != null && index < writtenOnParameters.length;
        return WrittenAnnotation.instantiate(hasAny ? (Object[]) writtenOnParameters[index] : null);
    }

    public Object defaultValue() {
        return writtenDefault == null ? null : WrittenAnnotation.convert(writtenDefault, types[0]);
    }

    /** {@code value} as an argument for a parameter of {@code type}, widened if that is primitive. */
    public static Object convert(Object value, Class<?> type) {
        if (!type.isPrimitive() && (value == null || type.isInstance(value))) return value;
        if (
            (type == boolean.class && value instanceof Boolean) || (type == char.class && value instanceof Character)
        ) return value;
        if (value instanceof Character letter && type != short.class && type != byte.class) value = (int) letter;
        boolean fits = false;
        // repeat for byte short int long float double
        fits |= value instanceof $Box$;
        if (fits && type == $prim$.class) return ((Number) value).$prim$Value();
        // end repeat
        throw new IllegalArgumentException("argument type mismatch");
    }
}
