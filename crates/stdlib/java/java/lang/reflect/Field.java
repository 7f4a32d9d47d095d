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
        checkReceiver(object);
        return owner.new Access().read(index, object);
    }

    public void set(Object object, Object value) throws IllegalAccessException {
        checkReceiver(object);
        if (
            Modifier.isFinal(getModifiers()) && (!isAccessible || Modifier.isStatic(getModifiers()) || owner.isRecord())
        ) throw new IllegalAccessException("Can not set final field " + owner.getName() + "." + getName());
        owner.new Access().write(index, object, Description.convert(value, getType()));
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
}
