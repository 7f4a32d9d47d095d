package java.lang.reflect;

import ark.internal.Description;

public final class Method extends Executable {

    /** For the library. */
    public Method(Class<?> owner, int index) {
        super(owner, index, owner.new Access().description().methods[index]);
    }

    /** A library method that is not described, as a proxy's handler sees it. */
    Method(Class<?> owner, String name, Class<?>[] types, int parameterCount) {
        super(owner, -1, new Description());
        description.name = name;
        description.modifiers = Modifier.PUBLIC | Modifier.ABSTRACT;
        description.genericTypes = description.types = types;
        description.variables = new Type[0];
        description.parameterCount = parameterCount;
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
        return description.defaultValue();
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
        checkAccess();
        checkReceiver(receiver);
        return call(index, receiver, arguments);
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

    @Override
    public TypeVariable<Method>[] getTypeParameters() {
        return (TypeVariable<Method>[]) super.getTypeParameters();
    }

    @Override
    public String toGenericString() {
        return describeGeneric(getGenericReturnType().getTypeName() + " " + owner.getName() + "." + getName());
    }
}
