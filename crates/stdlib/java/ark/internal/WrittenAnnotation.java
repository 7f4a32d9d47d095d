package ark.internal;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** An annotation as the compiler records it, which also answers the calls on its instance. */
final class WrittenAnnotation implements InvocationHandler {

    private Class<?> type;
    private String[] names;
    /** An enum constant is its name, an array is an {@code Object[]}, and a small integer is an {@code Integer}. */
    private Object[] values;

    /** Annotations that are repeated come back in their container. */
    static Annotation[] instantiate(Object[] written) {
        if (written == null || written.length == 0) return new Annotation[0];
        Map<Class<?>, List<WrittenAnnotation>> byType = new LinkedHashMap<>();
        for (Object each : written) {
            WrittenAnnotation annotation = (WrittenAnnotation) each;
            byType.computeIfAbsent(annotation.type, type -> new ArrayList<>()).add(annotation);
        }
        List<Annotation> instances = new ArrayList<>();
        for (List<WrittenAnnotation> group : byType.values()) instances.add(
            (group.size() == 1 ? group.getFirst() : container(group)).instance()
        );
        return instances.toArray(new Annotation[0]);
    }

    private static WrittenAnnotation container(List<WrittenAnnotation> group) {
        WrittenAnnotation container = new WrittenAnnotation();
        container.type = group.getFirst().type.getAnnotation(Repeatable.class).value();
        container.names = new String[] { "value" };
        container.values = new Object[] { group.toArray() };
        return container;
    }

    private Annotation instance() {
        return (Annotation) type.new Access().annotation(this);
    }

    static Object convert(Object value, Class<?> type) {
        if (value instanceof WrittenAnnotation annotation) return annotation.instance();
        if (value instanceof Object[] elements) {
            Object array = Array.newInstance(type.getComponentType(), elements.length);
            for (int i = 0; i < elements.length; i++) Array.set(
                array,
                i,
                convert(elements[i], type.getComponentType())
            );
            return array;
        }
        if (type.isEnum()) {
            for (Object constant : type.getEnumConstants()) if (
                ((Enum<?>) constant).name().equals(value)
            ) return constant;
        }
        if (!(value instanceof Number number)) return value;
        if (type == boolean.class) return number.intValue() != 0;
        if (type == char.class) return (char) number.intValue();
        // repeat for byte short int long float double
        if (type == $prim$.class) return number.$prim$Value();
        // end repeat
        return value;
    }

    private Object value(Method element) {
        for (int i = 0; i < names.length; i++) if (names[i].equals(element.getName())) return convert(
            values[i],
            element.getReturnType()
        );
        return element.getDefaultValue();
    }

    private static String show(Object value) {
        if (value.getClass().isArray()) {
            StringJoiner text = new StringJoiner(", ", "{", "}");
            for (int i = 0; i < Array.getLength(value); i++) text.add(show(Array.get(value, i)));
            return text.toString();
        }
        return switch (value) {
            case String text -> '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
            case Character letter -> "'" + letter + "'";
            case Class<?> type -> type.getCanonicalName() + ".class";
            case Enum<?> constant -> constant.name();
            case Long number -> number + "L";
            case Float number -> number + "f";
            default -> value.toString();
        };
    }

    /** Elements with a default come first, and then the others as written. */
    private Map<String, Object> elements() {
        Map<String, Object> elements = new LinkedHashMap<>();
        Method[] declared = type.getDeclaredMethods();
        for (Method element : declared) if (element.getDefaultValue() != null) elements.put(element.getName(), null);
        for (String name : names) elements.put(name, null);
        for (Method element : declared) elements.put(element.getName(), value(element));
        return elements;
    }

    private String text() {
        Map<String, Object> elements = elements();
        StringJoiner text = new StringJoiner(", ", "@" + type.getCanonicalName() + "(", ")");
        elements.forEach((name, value) ->
            text.add((elements.size() == 1 && name.equals("value") ? "" : name + "=") + show(value))
        );
        return text.toString();
    }

    private int hash() {
        int sum = 0;
        // A one-element array hashes to 31 more than its element does.
        for (Map.Entry<String, Object> element : elements().entrySet()) sum +=
            (127 * element.getKey().hashCode()) ^ (Arrays.deepHashCode(new Object[] { element.getValue() }) - 31);
        return sum;
    }

    private boolean isSameAs(Object other) {
        if (!type.isInstance(other)) return false;
        if (
            !(other instanceof Proxy && Proxy.getInvocationHandler(other) instanceof WrittenAnnotation written)
        ) return other.equals(instance());
        for (Method element : type.getDeclaredMethods()) if (
            !Objects.deepEquals(value(element), written.value(element))
        ) return false;
        return true;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
        if (method.getDeclaringClass() == type) return value(method);
        return switch (method.getName()) {
            case "toString" -> text();
            case "hashCode" -> hash();
            case "equals" -> isSameAs(arguments[0]);
            default -> type;
        };
    }
}
