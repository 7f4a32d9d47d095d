package java.io;

import java.util.Comparator;

public final class ObjectStreamClass {

    private final Class<?> type;

    private ObjectStreamClass(Class<?> type) {
        this.type = type;
    }

    public static ObjectStreamClass lookup(Class<?> type) {
        return Serializable.class.isAssignableFrom(type) ? new ObjectStreamClass(type) : null;
    }

    public String getName() {
        return type.getName();
    }

    public Class<?> forClass() {
        return type;
    }

    /** Where the class declares none, it is not the number that the JDK would compute. */
    public long getSerialVersionUID() {
        return SerialForm.version(type);
    }

    public ObjectStreamField[] getFields() {
        return SerialForm.fields(type)
            .stream()
            .map(field -> new ObjectStreamField(field.getName(), field.getType()))
            .sorted(
                Comparator.comparing((ObjectStreamField field) -> !field.isPrimitive()).thenComparing(
                    ObjectStreamField::getName
                )
            )
            .toArray(ObjectStreamField[]::new);
    }
}
