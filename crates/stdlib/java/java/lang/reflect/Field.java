package java.lang.reflect;

import ark.internal.Description;

public final class Field extends AccessibleObject implements Member {

    /** For the library. */
    public Field(Class<?> owner, int index) {
        super(owner, index, owner.new Access().description().fields[index]);
    }

    @Override
    public Class<?> getDeclaringClass() {
        return owner;
    }

    public Class<?> getType() {
        return description.types[0];
    }

    public Type getGenericType() {
        return description.genericTypes[0];
    }

    public boolean isEnumConstant() {
        return (getModifiers() & 0x4000) != 0;
    }

    public Object get(Object object) throws IllegalAccessException {
        checkAccess();
        checkReceiver(object);
        return owner.new Access().read(index, object);
    }

    public void set(Object object, Object value) throws IllegalAccessException {
        checkAccess();
        checkReceiver(object);
        boolean isStatic = Modifier.isStatic(getModifiers()), isFinal = Modifier.isFinal(getModifiers());
        if (isFinal && (!isAccessible || isStatic || owner.isRecord())) throw new IllegalAccessException(
            refusal(value)
        );
        try {
            value = Description.convert(value, getType());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(refusal(value));
        }
        owner.new Access().write(index, object, value);
    }

    // repeat for boolean byte short char int long float double
    public $prim$ get$Prim$(Object object) throws IllegalAccessException {
        return ($Box$) Description.convert(get(object), $prim$.class);
    }

    public void set$Prim$(Object object, $prim$ value) throws IllegalAccessException {
        set(object, value);
    }

    // end repeat

    @Override
    public String toString() {
        return prefix(getModifiers()) + getType().getTypeName() + " " + owner.getName() + "." + getName();
    }

    /** For the library: its index in the description of its class. */
    public int position() {
        return index;
    }

    public String toGenericString() {
        return prefix(getModifiers()) + getGenericType().getTypeName() + " " + owner.getName() + "." + getName();
    }

    private String refusal(Object value) {
        return (
            "Can not set " +
            prefix(getModifiers() & (Modifier.STATIC | Modifier.FINAL)) +
            getType().getName() +
            " field " +
            owner.getName() +
            "." +
            getName() +
            " to " +
            (value == null ? "null value" : value.getClass().getName())
        );
    }
}
