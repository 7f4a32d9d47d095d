package java.lang.reflect;

import ark.internal.Description;
import java.lang.annotation.Annotation;

public final class Method extends Executable {

    /** For the library. */
    public Method(Class<?> owner, int index) {
        super(owner, index, owner.new Access().description().methods[index]);
    }

    /** A method of a class that has no description, as a proxy's handler sees it. */
    Method(Class<?> owner, String name, Class<?>[] types, int parameterCount) {
        super(
            owner,
            -1,
            Description.member(
                name,
                Modifier.PUBLIC | Modifier.ABSTRACT,
                types,
                types,
                new String[parameterCount],
                new Annotation[0],
                null
            )
        );
    }

    @Override
    public Class<?> getDeclaringClass() {
        return owner;
    }

    public Class<?> getReturnType() {
        return description.types[0];
    }

    public Type getGenericReturnType() {
        return description.genericTypes[0];
    }

    public Object getDefaultValue() {
        return description.defaultValue;
    }

    public boolean isBridge() {
        return false;
    }

    public boolean isDefault() {
        return (
            owner.isInterface() &&
            (getModifiers() & (Modifier.ABSTRACT | Modifier.STATIC | Modifier.PUBLIC)) == Modifier.PUBLIC
        );
    }

    public Object invoke(Object receiver, Object... arguments)
        throws IllegalAccessException, InvocationTargetException {
        checkReceiver(receiver);
        if (owner != Object.class) return call(index, receiver, arguments);
        return getName().equals("equals")
            ? receiver.equals(arguments[0])
            : getName().equals("hashCode") ? (Object) receiver.hashCode() : receiver.toString();
    }

    Object invokeExactly(Object receiver, Object[] arguments) throws InvocationTargetException {
        checkReceiver(receiver);
        return call(index + owner.new Access().description().methods.length, receiver, arguments);
    }

    @Override
    public String toString() {
        return describe(
            (isDefault() ? "default " : "") + getReturnType().getTypeName() + " " + owner.getName() + "." + getName()
        );
    }
}
