package java.lang.reflect;

import java.lang.annotation.Annotation;

public final class Parameter implements AnnotatedElement {

    private final Executable executable;
    private final int index;

    Parameter(Executable executable, int index) {
        this.executable = executable;
        this.index = index;
    }

    public Executable getDeclaringExecutable() {
        return executable;
    }

    public boolean isNamePresent() {
        return executable.description.parameterNames != null;
    }

    public String getName() {
        return isNamePresent() ? executable.description.parameterNames[index] : "arg" + index;
    }

    public Class<?> getType() {
        return executable.description.types[index + 1];
    }

    public Type getParameterizedType() {
        return executable.description.genericTypes[index + 1];
    }

    public boolean isVarArgs() {
        return executable.isVarArgs() && index == executable.getParameterCount() - 1;
    }

    @Override
    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return executable.description.parameterAnnotations(index);
    }

    @Override
    public boolean equals(Object other) {
        return (
            other instanceof Parameter parameter && index == parameter.index && executable.equals(parameter.executable)
        );
    }

    @Override
    public int hashCode() {
        return executable.hashCode() ^ index;
    }

    @Override
    public String toString() {
        return getParameterizedType().getTypeName() + " " + getName();
    }
}
