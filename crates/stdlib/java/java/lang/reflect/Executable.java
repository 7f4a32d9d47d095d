package java.lang.reflect;

import ark.internal.Description;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public abstract class Executable extends AccessibleObject implements Member {

    private static final int VARARGS = 0x80;

    Executable(Class<?> owner, int index, Description description) {
        super(owner, index, description);
    }

    public int getParameterCount() {
        return description.parameterNames.length;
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

    private static String list(Class<?>[] types) {
        return Stream.of(types).map(Class::getTypeName).collect(Collectors.joining(","));
    }

    String describe(String name) {
        return (
            prefix(getModifiers() & ~VARARGS) +
            name +
            "(" +
            list(getParameterTypes()) +
            ")" +
            (getExceptionTypes().length == 0 ? "" : " throws " + list(getExceptionTypes()))
        );
    }
}
