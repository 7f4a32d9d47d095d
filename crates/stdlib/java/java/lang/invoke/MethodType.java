package java.lang.invoke;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

public final class MethodType {

    private final Class<?> result;
    private final List<Class<?>> parameters;

    private MethodType(Class<?> result, List<Class<?>> parameters) {
        this.result = result;
        this.parameters = List.copyOf(parameters);
    }

    public static MethodType methodType(Class<?> result) {
        return new MethodType(result, List.of());
    }

    public static MethodType methodType(Class<?> result, List<Class<?>> parameters) {
        return new MethodType(result, parameters);
    }

    public static MethodType methodType(Class<?> result, Class<?>[] parameters) {
        return new MethodType(result, List.of(parameters));
    }

    public static MethodType methodType(Class<?> result, Class<?> first, Class<?>... rest) {
        return methodType(result, rest).insertParameterTypes(0, first);
    }

    public MethodType insertParameterTypes(int index, Class<?>... inserted) {
        List<Class<?>> all = new ArrayList<>(parameters);
        all.addAll(index, List.of(inserted));
        return new MethodType(result, all);
    }

    public Class<?> returnType() {
        return result;
    }

    public int parameterCount() {
        return parameters.size();
    }

    public Class<?> parameterType(int index) {
        return parameters.get(index);
    }

    public List<Class<?>> parameterList() {
        return parameters;
    }

    public Class<?>[] parameterArray() {
        return parameters.toArray(new Class<?>[0]);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MethodType type && result == type.result && parameters.equals(type.parameters);
    }

    @Override
    public int hashCode() {
        return Objects.hash(result, parameters);
    }

    @Override
    public String toString() {
        return (
            parameters.stream().map(Class::getSimpleName).collect(Collectors.joining(",", "(", ")")) +
            result.getSimpleName()
        );
    }
}
