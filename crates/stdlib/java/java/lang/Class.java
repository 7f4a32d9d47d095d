package java.lang;

import ark.internal.Checks;
import ark.internal.Description;
import ark.internal.Intrinsics;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The compiler makes the instances. It also overrides the package-private methods for each class. */
public class Class<T> implements Serializable, Type, GenericDeclaration {

    private static final int SYNTHETIC = 0x1000, ANNOTATION = 0x2000, ENUM = 0x4000, RECORD = 1 << 16, SEALED = 1 << 17;
    private static final int NESTING = 3 << 18, MEMBER = 1 << 18, LOCAL = 2 << 18, ANONYMOUS = 3 << 18;
    private String name;
    private int modifiers;
    private long handle;
    private Class<? super T> superclass;
    private Class<?> componentType;
    private Description description;

    private Class() {}

    Object[] enumConstants() {
        return null;
    }

    Class<?>[] interfaces() {
        return isArray() ? new Class<?>[] { Cloneable.class, Serializable.class } : new Class<?>[0];
    }

    Class<?>[] permittedSubclasses() {
        throw undescribed();
    }

    Class<?> enclosingClass() {
        return null;
    }

    void initialize() {}

    /** Arrays, primitive types, lambdas and proxies have no members to list. */
    Description describe() {
        Description empty = new Description();
        empty.fields = empty.methods = new Description[0];
        empty.classes = new Class<?>[0];
        empty.variables = new Type[0];
        empty.genericTypes = new Type[] { superclass };
        return empty;
    }

    Object readField(int index, Object object) {
        throw undescribed();
    }

    void writeField(int index, Object object, Object value) {
        throw undescribed();
    }

    Object invoke(int index, Object receiver, Object[] arguments) {
        throw undescribed();
    }

    /** {@code interfaces} is empty for this one alone, or else the names of several that start with it. */
    Object newProxy(InvocationHandler handler, String interfaces) {
        throw undescribed();
    }

    Object newArray(int length) {
        // repeat for boolean byte short char int long float double
        if (this == $prim$.class) return new $prim$[length];
        if (this == $prim$[].class) return new $prim$[length][];

        // end repeat
        if (isArray()) return componentType.newMatrix(length);
        throw undescribed();
    }

    Object newMatrix(int length) {
        throw undescribed();
    }

    private RuntimeException undescribed() {
        return new UnsupportedOperationException("reflection does not describe " + this);
    }

    /** For the library: the operations that the compiler provides for this class. */
    public final class Access {

        public Description description() {
            return description != null ? description : (description = describe());
        }

        public Object read(int index, Object object) {
            return readField(index, object);
        }

        public void write(int index, Object object, Object value) {
            writeField(index, object, value);
        }

        public Object call(int index, Object receiver, Object[] arguments) {
            return invoke(index, receiver, arguments);
        }

        public Object proxy(InvocationHandler handler, String interfaces) {
            return newProxy(handler, interfaces);
        }

        public Object array(int length) {
            if (length < 0) Checks.negativeSize(length);
            return newArray(length);
        }

        public Object exchange(int index, Object object, Object expected, Object replacement) {
            return exchangeField(index, object, expected, replacement);
        }

        public Object annotation(InvocationHandler handler) {
            return newAnnotation(handler);
        }

        /** An instance on which no constructor has run. */
        public Object blank() {
            return allocate();
        }
    }

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, null);
    }

    public static Class<?> forName(String name, boolean initializes, ClassLoader loader) throws ClassNotFoundException {
        if (name.startsWith("[")) return forDescriptor(name);
        for (Class<?> type : Intrinsics.classes()) {
            if (!type.name.equals(name)) continue;
            if (initializes) type.initialize();
            return type;
        }
        throw new ClassNotFoundException(name);
    }

    private boolean is(int bits) {
        return (modifiers & bits) != 0;
    }

    public String getName() {
        return name;
    }

    @Override
    public String getTypeName() {
        return isArray() ? componentType.getTypeName() + "[]" : name;
    }

    public String getSimpleName() {
        if (isArray()) return componentType.getSimpleName() + "[]";
        int start = name.lastIndexOf(is(NESTING) ? '$' : '.') + 1;
        while (is(LOCAL) && start < name.length() && name.charAt(start) <= '9') start++;
        return name.substring(start);
    }

    public String getCanonicalName() {
        return is(LOCAL) ? null : isArray() || is(MEMBER) ? getTypeName().replace('$', '.') : name;
    }

    public String getPackageName() {
        return isArray()
            ? componentType.getPackageName()
            : isPrimitive() ? "java.lang" : name.substring(0, Math.max(name.lastIndexOf('.'), 0));
    }

    public int getModifiers() {
        return modifiers & 0xffff;
    }

    public boolean isArray() {
        return componentType != null;
    }

    public boolean isPrimitive() {
        return superclass == null && !isInterface() && this != Object.class;
    }

    public boolean isInterface() {
        return is(Modifier.INTERFACE);
    }

    public boolean isAnnotation() {
        return is(ANNOTATION);
    }

    public boolean isEnum() {
        return is(ENUM);
    }

    public boolean isRecord() {
        return is(RECORD);
    }

    public boolean isSealed() {
        return is(SEALED);
    }

    public boolean isSynthetic() {
        return is(SYNTHETIC);
    }

    public boolean isMemberClass() {
        return (modifiers & NESTING) == MEMBER;
    }

    public boolean isLocalClass() {
        return (modifiers & NESTING) == LOCAL;
    }

    public boolean isAnonymousClass() {
        return (modifiers & NESTING) == ANONYMOUS;
    }

    public boolean desiredAssertionStatus() {
        return false;
    }

    public Class<?> getComponentType() {
        return componentType;
    }

    public Class<?> componentType() {
        return componentType;
    }

    public Class<?> arrayType() {
        return newArray(0).getClass();
    }

    public Class<? super T> getSuperclass() {
        return superclass;
    }

    public Class<?>[] getInterfaces() {
        return interfaces();
    }

    public Class<?>[] getPermittedSubclasses() {
        return isSealed() ? permittedSubclasses() : null;
    }

    public Class<?> getEnclosingClass() {
        return enclosingClass();
    }

    public Class<?> getDeclaringClass() {
        return isMemberClass() ? enclosingClass() : null;
    }

    public ClassLoader getClassLoader() {
        return isArray()
            ? componentType.getClassLoader()
            : isPrimitive() || name.startsWith("java.") ? null : ClassLoader.getSystemClassLoader();
    }

    public T[] getEnumConstants() {
        return (T[]) enumConstants();
    }

    public boolean isInstance(Object object) {
        return (
            object != null &&
            !isPrimitive() &&
            (this == Object.class || Intrinsics.isSubclass(Intrinsics.classOf(object), handle))
        );
    }

    public boolean isAssignableFrom(Class<?> other) {
        return (
            this == other ||
            (!other.isPrimitive() &&
                !isPrimitive() &&
                (this == Object.class || Intrinsics.isSubclass(other.handle, handle)))
        );
    }

    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + object.getClass().name + " to " + name);
    }

    public <U> Class<? extends U> asSubclass(Class<U> type) {
        if (type.isAssignableFrom(this)) return (Class<? extends U>) this;
        throw new ClassCastException(toString());
    }

    @Override
    public String toString() {
        return isPrimitive() ? name : (isInterface() ? "interface " : "class ") + name;
    }

    private Description description() {
        return new Access().description();
    }

    public Type getGenericSuperclass() {
        return superclass == null ? null : description().genericTypes[0];
    }

    @Override
    public TypeVariable<Class<T>>[] getTypeParameters() {
        return Arrays.copyOf(description().variables, description().variables.length, TypeVariable[].class);
    }

    public Type[] getGenericInterfaces() {
        return Arrays.copyOfRange(description().genericTypes, 1, description().genericTypes.length);
    }

    public Class<?>[] getDeclaredClasses() {
        return description().classes.clone();
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return description().annotations();
    }

    @Override
    public Annotation[] getAnnotations() {
        List<Annotation> found = new ArrayList<>();
        if (superclass != null) for (Annotation inherited : superclass.getAnnotations()) if (
            inherited.annotationType().isAnnotationPresent(Inherited.class) &&
            getDeclaredAnnotation(inherited.annotationType()) == null
        ) found.add(inherited);
        Collections.addAll(found, getDeclaredAnnotations());
        return found.toArray(new Annotation[0]);
    }

    public Field[] getDeclaredFields() {
        Field[] fields = new Field[description().fields.length];
        for (int i = 0; i < fields.length; i++) fields[i] = new Field(this, i);
        return fields;
    }

    private IntStream executables(boolean constructors) {
        Description[] methods = description().methods;
        return IntStream.range(0, methods.length).filter(i -> methods[i].name.equals("<init>") == constructors);
    }

    public Method[] getDeclaredMethods() {
        return executables(false).mapToObj(i -> new Method(this, i)).toArray(Method[]::new);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        return executables(true).mapToObj(i -> new Constructor<>(this, i)).toArray(Constructor<?>[]::new);
    }

    public RecordComponent[] getRecordComponents() {
        return !isRecord()
            ? null
            : Stream.of(getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .map(RecordComponent::new)
                .toArray(RecordComponent[]::new);
    }

    private static <M extends Member> Stream<M> onlyPublic(M[] members) {
        return Stream.of(members).filter(member -> Modifier.isPublic(member.getModifiers()));
    }

    public Field[] getFields() {
        return lineage().flatMap(type -> onlyPublic(type.getDeclaredFields())).toArray(Field[]::new);
    }

    public Constructor<?>[] getConstructors() {
        return onlyPublic(getDeclaredConstructors()).toArray(Constructor<?>[]::new);
    }

    public Method[] getMethods() {
        Set<Object> seen = new HashSet<>();
        return lineage()
            .flatMap(type ->
                onlyPublic(type.getDeclaredMethods()).filter(
                    method -> type == this || !type.isInterface() || !Modifier.isStatic(method.getModifiers())
                )
            )
            .filter(method -> seen.add(List.of(method.getName(), List.of(method.getParameterTypes()))))
            .toArray(Method[]::new);
    }

    private static Field field(Field[] fields, String name) throws NoSuchFieldException {
        for (Field field : fields) if (field.getName().equals(name)) return field;
        throw new NoSuchFieldException(name);
    }

    private <E extends Executable> E executable(E[] candidates, String wanted, Class<?>[] parameters)
        throws NoSuchMethodException {
        List<Class<?>> types = parameters == null ? List.of() : List.of(parameters);
        for (E candidate : candidates) if (
            (candidate instanceof Constructor || candidate.getName().equals(wanted)) &&
            types.equals(List.of(candidate.getParameterTypes()))
        ) return candidate;
        throw new NoSuchMethodException(
            name + "." + wanted + types.stream().map(Class::getName).collect(Collectors.joining(",", "(", ")"))
        );
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        return field(getDeclaredFields(), name);
    }

    public Field getField(String name) throws NoSuchFieldException {
        return field(getFields(), name);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return executable(getDeclaredMethods(), name, parameters);
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return executable(getMethods(), name, parameters);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return (Constructor<T>) executable(getDeclaredConstructors(), "<init>", parameters);
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return (Constructor<T>) executable(getConstructors(), "<init>", parameters);
    }

    Object exchangeField(int index, Object object, Object expected, Object replacement) {
        throw undescribed();
    }

    Object allocate() {
        throw undescribed();
    }

    Object newAnnotation(InvocationHandler handler) {
        throw undescribed();
    }

    private static Class<?> forDescriptor(String descriptor) throws ClassNotFoundException {
        if (descriptor.startsWith("[")) return forDescriptor(descriptor.substring(1)).arrayType();
        // repeat for boolean byte short char int long float double
        if ($prim$.class.descriptorString().equals(descriptor)) return $prim$.class;
        // end repeat
        if (!descriptor.startsWith("L") || !descriptor.endsWith(";")) throw new ClassNotFoundException(descriptor);
        return forName(descriptor.substring(1, descriptor.length() - 1), false, null);
    }

    public String descriptorString() {
        if (isArray()) return name.replace('.', '/');
        if (!isPrimitive()) return "L" + name.replace('.', '/') + ";";
        return this == long.class ? "J" : this == boolean.class ? "Z" : name.substring(0, 1).toUpperCase();
    }

    public Class<?>[] getClasses() {
        return Stream.<Class<?>>iterate(this, Objects::nonNull, Class::getSuperclass)
            .flatMap(type -> Stream.of(type.getDeclaredClasses()))
            .filter(type -> type.is(Modifier.PUBLIC))
            .toArray(Class<?>[]::new);
    }

    /** This class, its superclasses, and then their interfaces. */
    private Stream<Class<?>> lineage() {
        List<Class<?>> found = new ArrayList<>();
        for (Class<?> type = this; type != null; type = type.superclass) found.add(type);
        for (int i = 0; i < found.size(); i++) {
            for (Class<?> type : found.get(i).interfaces()) if (!found.contains(type)) found.add(type);
        }
        return found.stream();
    }

    @Deprecated
    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            return getDeclaredConstructor().newInstance();
        } catch (NoSuchMethodException e) {
            throw (InstantiationException) new InstantiationException(name).initCause(e);
        } catch (InvocationTargetException e) {
            throw Checks.<RuntimeException>unchecked(e.getCause());
        }
    }

    public Package getPackage() {
        return isArray() || isPrimitive() ? null : Package.named(getPackageName());
    }

    public boolean isHidden() {
        return isSynthetic() && superclass == Object.class;
    }

    public Class<?> getNestHost() {
        return is(NESTING) ? enclosingClass().getNestHost() : this;
    }

    public boolean isNestmateOf(Class<?> other) {
        return getNestHost() == other.getNestHost();
    }

    /** The code around a local class is not described. */
    public Method getEnclosingMethod() {
        if (is(LOCAL)) throw undescribed();
        return null;
    }

    public Constructor<?> getEnclosingConstructor() {
        if (is(LOCAL)) throw undescribed();
        return null;
    }

    private String resourceName(String name) {
        return name.startsWith("/")
            ? name.substring(1)
            : getPackageName().isEmpty() ? name : getPackageName().replace('.', '/') + "/" + name;
    }

    public InputStream getResourceAsStream(String name) {
        return ClassLoader.getSystemResourceAsStream(resourceName(name));
    }

    public URL getResource(String name) {
        return ClassLoader.getSystemResource(resourceName(name));
    }

    public String toGenericString() {
        if (isPrimitive() || isArray()) return getTypeName();
        String kind = isAnnotation()
            ? "@interface"
            : isInterface() ? "interface" : isEnum() ? "enum" : isRecord() ? "record" : "class";
        String variables = getTypeParameters().length == 0
            ? ""
            : Stream.of(getTypeParameters()).map(Type::getTypeName).collect(Collectors.joining(",", "<", ">"));
        return (
            Modifier.toString(modifiers & Modifier.classModifiers()) +
            (isSealed() ? " sealed " : " ") +
            kind +
            " " +
            name +
            variables
        ).strip();
    }
}
