package ark.internal;

import java.lang.annotation.Annotation;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the compiler records about a class or a member. It builds these by calling the static methods. */
public final class Description {

    public static final Description NOTHING = type(
        member("", 0, new Class<?>[1], new Type[1], new String[0], new Annotation[0], null),
        new Description[0],
        new Description[0],
        new Class<?>[0]
    );
    public String name;
    public int modifiers;
    /** Its own type or result, then its parameters', then those that it throws. For a class, its supertypes. */
    public Class<?>[] types;
    public Type[] genericTypes;
    public String[] parameterNames;
    public Annotation[] annotations;
    public Object defaultValue;
    public Description[] fields, methods;
    public Class<?>[] classes;

    public static Description member(
        String name,
        int modifiers,
        Class<?>[] types,
        Type[] genericTypes,
        String[] parameterNames,
        Annotation[] annotations,
        Object defaultValue
    ) {
        Description member = new Description();
        member.name = name;
        member.modifiers = modifiers;
        member.types = types;
        member.genericTypes = genericTypes;
        member.parameterNames = parameterNames;
        member.annotations = annotations;
        member.defaultValue = defaultValue;
        return member;
    }

    static Description type(Description own, Description[] fields, Description[] methods, Class<?>[] classes) {
        own.fields = fields;
        own.methods = methods;
        own.classes = classes;
        return own;
    }

    private record Parameterized(Class<?> getRawType, List<Type> arguments) implements ParameterizedType {
        @Override
        public Type getOwnerType() {
            return getRawType.getDeclaringClass();
        }

        @Override
        public Type[] getActualTypeArguments() {
            return arguments.toArray(new Type[0]);
        }
        @Override
        public String toString() {
            return (
                getRawType.getName() +
                arguments.stream().map(Type::getTypeName).collect(Collectors.joining(", ", "<", ">"))
            );
        }
    }

    private record GenericArray(Type getGenericComponentType) implements GenericArrayType {
        @Override
        public String toString() {
            return getGenericComponentType.getTypeName() + "[]";
        }
    }

    private record Variable(String getName, Class<?> erasure, Object getGenericDeclaration)
        implements TypeVariable<Object> {
        @Override
        public Type[] getBounds() {
            return new Type[] { erasure };
        }

        @Override
        public boolean equals(Object other) {
            return (
                other instanceof Variable variable &&
                getName.equals(variable.getName) &&
                getGenericDeclaration == variable.getGenericDeclaration
            );
        }

        @Override
        public int hashCode() {
            return getName.hashCode();
        }

        @Override
        public String toString() {
            return getName;
        }
    }

    private record Wildcard(String relation, Type bound) implements WildcardType {
        @Override
        public Type[] getUpperBounds() {
            return new Type[] { relation.equals("super") ? Object.class : bound };
        }
        @Override
        public Type[] getLowerBounds() {
            return relation.equals("super") ? new Type[] { bound } : new Type[0];
        }
        @Override
        public String toString() {
            return bound == Object.class ? "?" : "? " + relation + " " + bound.getTypeName();
        }
    }

    /** A class's type parameters, whose names are all that is known of them. */
    public TypeVariable<?>[] variables(Class<?> owner) {
        return Stream.of(parameterNames)
            .map(name -> new Variable(name, Object.class, owner))
            .toArray(TypeVariable<?>[]::new);
    }

    static Type parameterized(Class<?> raw, String name, Type[] parts) {
        return new Parameterized(raw, List.of(parts));
    }

    static Type array(Class<?> raw, String name, Type[] parts) {
        return new GenericArray(parts[0]);
    }

    static Type variable(Class<?> raw, String name, Type[] parts) {
        return new Variable(name, raw, parts.length == 0 ? null : parts[0]);
    }

    static Type wildcard(Class<?> raw, String name, Type[] parts) {
        return new Wildcard(name, parts[0]);
    }

    static Annotation annotation(Class<?> type, String[] names, Object[] values) {
        return (Annotation) Proxy.newProxyInstance(
            null,
            new Class<?>[] { type },
            new Elements(type, List.of(names), values)
        );
    }

    /** Answers the calls on an annotation. */
    private record Elements(Class<?> type, List<String> names, Object[] values) implements InvocationHandler {
        private Object value(String name) {
            int index = names.indexOf(name);
            return index >= 0
                ? values[index]
                : Stream.of(type.getDeclaredMethods())
                    .filter(method -> method.getName().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .getDefaultValue();
        }
        private static String show(Object value) {
            if (value instanceof String) return "\"" + value + "\"";
            if (value instanceof Class<?> type) return type.getCanonicalName() + ".class";
            if (!value.getClass().isArray()) return value instanceof Long ? value + "L" : value.toString();
            return IntStream.range(0, Array.getLength(value))
                .mapToObj(i -> show(Array.get(value, i)))
                .collect(Collectors.joining(", ", "{", "}"));
        }
        private String text() {
            List<String> all = type.getClassLoader() == null
                ? names
                : Stream.of(type.getDeclaredMethods()).map(Method::getName).toList();
            return all
                .stream()
                .map(name -> (all.equals(List.of("value")) ? "" : name + "=") + show(value(name)))
                .collect(Collectors.joining(", ", "@" + type.getCanonicalName() + "(", ")"));
        }
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) {
            return switch (method.getName()) {
                case "annotationType" -> type;
                case "toString" -> text();
                case "hashCode" -> text().hashCode();
                case "equals" -> type.isInstance(arguments[0]) && text().equals(arguments[0].toString());
                default -> value(method.getName());
            };
        }
    }

    /** {@code value} as an argument for a parameter of {@code type}, widened if that is primitive. */
    public static Object convert(Object value, Class<?> type) {
        if (
            type.isPrimitive()
                ? (type == boolean.class && value instanceof Boolean) ||
                (type == char.class && value instanceof Character)
                : value == null || type.isInstance(value)
        ) return value;
        if (value instanceof Character letter && type != short.class && type != byte.class) value = (int) letter;
        boolean fits = false;
        // repeat for byte short int long float double
        fits |= value instanceof $Box$;
        if (fits && type == $prim$.class) return ((Number) value).$prim$Value();
        // end repeat
        throw new IllegalArgumentException("argument type mismatch");
    }
}
