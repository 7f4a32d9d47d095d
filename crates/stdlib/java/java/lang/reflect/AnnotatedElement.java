package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.util.stream.Stream;

public interface AnnotatedElement {
    Annotation[] getAnnotations();
    Annotation[] getDeclaredAnnotations();

    private static <A extends Annotation> A find(Annotation[] annotations, Class<A> type) {
        for (Annotation annotation : annotations) if (type.isInstance(annotation)) return (A) annotation;
        return null;
    }

    default <A extends Annotation> A getAnnotation(Class<A> type) {
        return find(getAnnotations(), type);
    }

    default <A extends Annotation> A getDeclaredAnnotation(Class<A> type) {
        return find(getDeclaredAnnotations(), type);
    }

    default <A extends Annotation> A[] getAnnotationsByType(Class<A> type) {
        return Stream.of(getAnnotations())
            .filter(type::isInstance)
            .toArray(length -> (A[]) Array.newInstance(type, length));
    }

    default boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return getAnnotation(type) != null;
    }
}
