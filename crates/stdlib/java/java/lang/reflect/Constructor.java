package java.lang.reflect;

public final class Constructor<T> extends Executable {

    /** For the library. */
    public Constructor(Class<T> owner, int index) {
        super(owner, index, owner.new Access().description().methods[index]);
    }

    @Override
    public Class<T> getDeclaringClass() {
        return (Class<T>) owner;
    }

    @Override
    public String getName() {
        return owner.getName();
    }

    public T newInstance(Object... arguments)
        throws InstantiationException, IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (owner.isEnum()) throw new IllegalArgumentException("Cannot reflectively create enum objects");
        if (Modifier.isAbstract(owner.getModifiers())) throw new InstantiationException();
        return (T) call(index, null, arguments);
    }

    @Override
    public String toString() {
        return describe(getName());
    }

    @Override
    public TypeVariable<Constructor<T>>[] getTypeParameters() {
        return (TypeVariable<Constructor<T>>[]) super.getTypeParameters();
    }

    @Override
    public String toGenericString() {
        return describeGeneric(getName());
    }

    /** For the library: runs on an object that exists. */
    public void runOn(Object object) throws InvocationTargetException {
        call(index, object, null);
    }
}
