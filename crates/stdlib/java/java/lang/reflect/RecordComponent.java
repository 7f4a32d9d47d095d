package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.util.stream.Stream;

public final class RecordComponent implements AnnotatedElement {

    private final Field field;

    /** For the library. */
    public RecordComponent(Field field) {
        this.field = field;
    }

    public String getName() {
        return field.getName();
    }

    public Class<?> getType() {
        return field.getType();
    }

    public Type getGenericType() {
        return field.getGenericType();
    }

    public Class<?> getDeclaringRecord() {
        return field.owner;
    }

    public Method getAccessor() {
        return Stream.of(field.owner.getDeclaredMethods())
            .filter(method -> method.getName().equals(getName()) && method.getParameterCount() == 0)
            .findFirst()
            .orElseThrow();
    }

    @Override
    public Annotation[] getAnnotations() {
        return field.description.parameterAnnotations(0);
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return getAnnotations();
    }

    @Override
    public String toString() {
        return getType().getTypeName() + " " + getName();
    }
}
