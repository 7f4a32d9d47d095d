package java.lang.invoke;

import java.lang.reflect.InvocationTargetException;
import java.util.List;

/** Calls through reflection. {@code invokeExact} converts its arguments as {@code invoke} does. */
public final class MethodHandle {

    interface Target {
        Object call(Object[] arguments) throws Throwable;
    }

    private final MethodType type;
    private final Target target;

    MethodHandle(MethodType type, Target target) {
        this.type = type;
        this.target = target;
    }

    public MethodType type() {
        return type;
    }

    public Object invoke(Object... arguments) throws Throwable {
        if (arguments.length != type.parameterCount()) throw new WrongMethodTypeException(
            "cannot call " + this + " with " + arguments.length + " arguments"
        );
        try {
            return target.call(arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    public Object invokeExact(Object... arguments) throws Throwable {
        return invoke(arguments);
    }

    public Object invokeWithArguments(Object... arguments) throws Throwable {
        return invoke(arguments == null ? new Object[0] : arguments);
    }

    public Object invokeWithArguments(List<?> arguments) throws Throwable {
        return invoke(arguments.toArray());
    }

    public MethodHandle asType(MethodType other) {
        return new MethodHandle(other, target);
    }

    public MethodHandle bindTo(Object first) {
        return MethodHandles.insertArguments(this, 0, new Object[] { first });
    }

    @Override
    public String toString() {
        return "MethodHandle" + type;
    }
}
