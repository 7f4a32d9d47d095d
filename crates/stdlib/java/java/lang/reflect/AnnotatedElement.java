package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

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
        return findAll(getAnnotations(), type);
    }

    default boolean isAnnotationPresent(Class<? extends Annotation> type) {
        return getAnnotation(type) != null;
    }

    private static <A extends Annotation> A[] findAll(Annotation[] annotations, Class<A> type) {
        Repeatable repeatable = type.getAnnotation(Repeatable.class);
        List<Object> found = new ArrayList<>();
        for (Annotation annotation : annotations) {
            if (type.isInstance(annotation)) found.add(annotation);
            else if (repeatable != null && repeatable.value().isInstance(annotation)) {
                try {
                    Collections.addAll(
                        found,
                        (Object[]) ((Proxy) annotation).h.invoke(
                                annotation,
                                repeatable.value().getDeclaredMethod("value"),
                                null
                            )
                    );
                } catch (Throwable failure) {
                    throw new UndeclaredThrowableException(failure);
                }
            }
        }
        return found.toArray((A[]) Array.newInstance(type, 0));
    }

    default <A extends Annotation> A[] getDeclaredAnnotationsByType(Class<A> type) {
        return findAll(getDeclaredAnnotations(), type);
    }
}
