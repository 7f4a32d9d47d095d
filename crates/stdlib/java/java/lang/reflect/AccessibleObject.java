package java.lang.reflect;

import ark.internal.Description;
import java.lang.annotation.Annotation;
import java.util.Objects;

/** A member: its class, its position there, and its description. */
public class AccessibleObject implements AnnotatedElement {

    final Class<?> owner;
    final int index;
    final Description description;
    boolean isAccessible;

    AccessibleObject(Class<?> owner, int index, Description description) {
        this.owner = owner;
        this.index = index;
        this.description = description;
    }

    public void setAccessible(boolean isAccessible) {
        if (isAccessible && !trySetAccessible()) throw new InaccessibleObjectException(
            "Unable to make " +
            (this instanceof Field ? "field " : "") +
            this +
            " accessible: module java.base does not \"opens " +
            owner.getPackageName() +
            "\" to unnamed module"
        );
        this.isAccessible = isAccessible;
    }

    public final boolean trySetAccessible() {
        return isAccessible = owner.getClassLoader() != null || Modifier.isPublic(getModifiers());
    }

    public String getName() {
        return description.name;
    }

    public int getModifiers() {
        return description.modifiers;
    }

    public boolean isSynthetic() {
        return false;
    }

    @Override
    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return description.annotations();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AccessibleObject member && description == member.description;
    }

    @Override
    public int hashCode() {
        return owner.getName().hashCode() ^ getName().hashCode();
    }

    void checkReceiver(Object receiver) {
        if (
            !Modifier.isStatic(getModifiers()) && !owner.isInstance(Objects.requireNonNull(receiver))
        ) throw new IllegalArgumentException(
            "object of type " + receiver.getClass().getName() + " is not an instance of " + owner.getName()
        );
    }

    static String prefix(int modifiers) {
        String words = Modifier.toString(modifiers);
        return words.isEmpty() ? "" : words + " ";
    }

    public static void setAccessible(AccessibleObject[] members, boolean isAccessible) {
        for (AccessibleObject member : members) member.setAccessible(isAccessible);
    }

    @Deprecated
    public boolean isAccessible() {
        return isAccessible;
    }

    public final boolean canAccess(Object receiver) {
        return intruder() == null;
    }

    /** For a subclass that overrides what it needs. */
    @Deprecated
    protected AccessibleObject() {
        this(AccessibleObject.class, -1, new Description());
        description.name = "";
    }

    /** The class that called reflection, if that may not use this member. Only private members are guarded. */
    private String intruder() {
        if (isAccessible || !Modifier.isPrivate(getModifiers())) return null;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String caller = frame.getClassName();
            if (caller.startsWith("java.lang.reflect.") || caller.equals("java.lang.Class")) continue;
            return caller.startsWith("java.") || (caller + "$").startsWith(owner.getNestHost().getName() + "$")
                ? null
                : caller;
        }
        return null;
    }

    final void checkAccess() throws IllegalAccessException {
        if (!(intruder() instanceof String caller)) return;
        String module = owner.getClassLoader() == null ? " (in module java.base)" : "";
        throw new IllegalAccessException(
            "class " +
            caller +
            " cannot access a member of class " +
            owner.getName() +
            module +
            " with modifiers \"" +
            prefix(getModifiers()).strip() +
            "\""
        );
    }
}
