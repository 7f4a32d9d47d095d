package java.lang.reflect;

import ark.internal.Description;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public abstract class Executable extends AccessibleObject implements Member, GenericDeclaration {

    private static final int VARARGS = 0x80;

    Executable(Class<?> owner, int index, Description description) {
        super(owner, index, description);
    }

    public int getParameterCount() {
        return description.parameterCount;
    }

    public Class<?>[] getParameterTypes() {
        return Arrays.copyOfRange(description.types, 1, 1 + getParameterCount());
    }

    public Type[] getGenericParameterTypes() {
        return Arrays.copyOfRange(description.genericTypes, 1, 1 + getParameterCount());
    }

    public Class<?>[] getExceptionTypes() {
        return Arrays.copyOfRange(description.types, 1 + getParameterCount(), description.types.length);
    }

    public boolean isVarArgs() {
        return (getModifiers() & VARARGS) != 0;
    }

    Object call(int position, Object receiver, Object[] given) throws InvocationTargetException {
        Object[] arguments = new Object[given == null ? 0 : given.length];
        if (arguments.length != getParameterCount()) throw new IllegalArgumentException(
            "wrong number of arguments: " + arguments.length + " expected: " + getParameterCount()
        );
        for (int i = 0; i < arguments.length; i++) arguments[i] = Description.convert(
            given[i],
            description.types[i + 1]
        );
        try {
            return owner.new Access().call(position, receiver, arguments);
        } catch (Throwable failure) {
            throw new InvocationTargetException(failure);
        }
    }

    String describe(String name) {
        return describe(name, getParameterTypes(), getExceptionTypes());
    }

    public abstract String toGenericString();

    @Override
    public TypeVariable<?>[] getTypeParameters() {
        return Arrays.copyOf(description.variables, description.variables.length, TypeVariable[].class);
    }

    public Type[] getGenericExceptionTypes() {
        return Arrays.copyOfRange(description.genericTypes, 1 + getParameterCount(), description.types.length);
    }

    public Annotation[][] getParameterAnnotations() {
        Annotation[][] annotations = new Annotation[getParameterCount()][];
        Arrays.setAll(annotations, description::parameterAnnotations);
        return annotations;
    }

    public Parameter[] getParameters() {
        Parameter[] parameters = new Parameter[getParameterCount()];
        Arrays.setAll(parameters, i -> new Parameter(this, i));
        return parameters;
    }

    private static String list(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(","));
    }

    String describeGeneric(String name) {
        String variables = description.variables.length == 0 ? "" : "<" + list(description.variables) + "> ";
        return describe(variables + name, getGenericParameterTypes(), getGenericExceptionTypes());
    }

    private String describe(String name, Type[] parameters, Type[] thrown) {
        return (
            prefix(getModifiers() & ~VARARGS) +
            name +
            "(" +
            list(parameters) +
            ")" +
            (thrown.length == 0 ? "" : " throws " + list(thrown))
        );
    }
}
