package java.io;

import ark.internal.Checks;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.Immutable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.Vector;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The marks in a stream of objects, and what reflection finds of the program's own serializable classes. */
final class SerialForm {

    /** Not the JDK's number, since the format is not the JDK's either. */
    static final int MAGIC = 0xaced_a001;
    static final int NULL = 0, REFERENCE = 1, STRING = 2, ARRAY = 3, ENUM = 4, CLASS = 5, OBJECT = 6, VALUE =
        7, CONTAINER = 8, DATA = 9, END = 10;

    private SerialForm() {}

    static boolean isLibrary(Class<?> type) {
        return type.getClassLoader() == null;
    }

    /** The serializable classes of the program that {@code type} is made of, from the top. */
    static List<Class<?>> layers(Class<?> type) {
        List<Class<?>> layers = new ArrayList<>();
        for (
            ;
            !isLibrary(type) && Serializable.class.isAssignableFrom(type);
            type = type.getSuperclass()
        ) layers.addFirst(type);
        return layers;
    }

    static List<Field> fields(Class<?> layer) {
        return Stream.of(layer.getDeclaredFields())
            .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
            .toList();
    }

    static Object get(Field field, Object object) {
        return field.getDeclaringClass().new Access().read(field.position(), object);
    }

    /** The declared {@code serialVersionUID}, or else a hash of the fields. */
    static long version(Class<?> layer) {
        for (Field field : layer.getDeclaredFields()) if (
            field.getName().equals("serialVersionUID") && get(field, null) instanceof Long version
        ) return version;
        return fields(layer).toString().hashCode();
    }

    /** A method such as {@code writeObject} that the class itself declares, or null. */
    static Method hook(Class<?> layer, String name, int parameterCount) {
        return Stream.of(layer.getDeclaredMethods())
            .filter(method -> method.getName().equals(name) && method.getParameterCount() == parameterCount)
            .findFirst()
            .orElse(null);
    }

    /** What {@code writeReplace} or {@code readResolve} puts in the place of {@code object}. */
    static Object substitute(Object object, String name) {
        for (Class<?> layer : layers(object.getClass()).reversed()) {
            if (
                hook(layer, name, 0) instanceof Method method &&
                (layer == object.getClass() || !Modifier.isPrivate(method.getModifiers()))
            ) return call(() -> method.invoke(object));
        }
        return object;
    }

    /** Lets through whatever the program's own code throws. */
    static Object call(Callable<Object> reflective) {
        try {
            return reflective.call();
        } catch (Exception e) {
            throw Checks.<RuntimeException>unchecked(e instanceof InvocationTargetException ? e.getCause() : e);
        }
    }

    /** A library class whose instances are written as text. */
    record Value<T>(Class<T> type, Function<T, String> print, Function<String, T> parse) {
        Value(Class<T> type, Function<String, T> parse) {
            this(type, Object::toString, parse);
        }
        String printAny(Object value) {
            return print.apply(type.cast(value));
        }
    }

    static final List<Value<?>> VALUES = List.of(
        new Value<>(Boolean.class, Boolean::valueOf),
        new Value<>(Character.class, text -> text.charAt(0)),
        new Value<>(Byte.class, Byte::valueOf),
        new Value<>(Short.class, Short::valueOf),
        new Value<>(Integer.class, Integer::valueOf),
        new Value<>(Long.class, Long::valueOf),
        new Value<>(Float.class, Float::valueOf),
        new Value<>(Double.class, Double::valueOf),
        new Value<>(BigInteger.class, BigInteger::new),
        new Value<>(BigDecimal.class, BigDecimal::new),
        new Value<>(StringBuilder.class, StringBuilder::new),
        new Value<>(UUID.class, UUID::fromString),
        new Value<>(File.class, File::new),
        new Value<>(Instant.class, Instant::parse),
        new Value<>(Duration.class, Duration::parse),
        new Value<>(Period.class, Period::parse),
        new Value<>(LocalDate.class, LocalDate::parse),
        new Value<>(LocalTime.class, LocalTime::parse),
        new Value<>(LocalDateTime.class, LocalDateTime::parse),
        new Value<>(ZonedDateTime.class, ZonedDateTime::parse),
        new Value<>(AtomicInteger.class, text -> new AtomicInteger(Integer.parseInt(text))),
        new Value<>(AtomicLong.class, text -> new AtomicLong(Long.parseLong(text))),
        new Value<>(Date.class, date -> Long.toString(date.getTime()), text -> new Date(Long.parseLong(text)))
    );

    /** A library collection, which is written as its comparator and elements. {@code wrap} is applied once it is full. */
    record Container(Predicate<Object> test, Function<Comparator<Object>, Object> create, UnaryOperator<Object> wrap) {
        Container(Class<?> type, Function<Comparator<Object>, Object> create) {
            this(object -> object.getClass() == type, create, object -> object);
        }
    }

    static final List<Container> CONTAINERS = List.of(
        new Container(ArrayList.class, order -> new ArrayList<>()),
        new Container(LinkedList.class, order -> new LinkedList<>()),
        new Container(ArrayDeque.class, order -> new ArrayDeque<>()),
        new Container(Vector.class, order -> new Vector<>()),
        new Container(Stack.class, order -> new Stack<>()),
        new Container(HashSet.class, order -> new HashSet<>()),
        new Container(LinkedHashSet.class, order -> new LinkedHashSet<>()),
        new Container(TreeSet.class, TreeSet::new),
        new Container(PriorityQueue.class, PriorityQueue::new),
        new Container(HashMap.class, order -> new HashMap<>()),
        new Container(LinkedHashMap.class, order -> new LinkedHashMap<>()),
        new Container(TreeMap.class, TreeMap::new),
        new Container(Hashtable.class, order -> new Hashtable<>()),
        new Container(Properties.class, order -> new Properties()),
        new Container(ConcurrentHashMap.class, order -> new ConcurrentHashMap<>()),
        new Container(CopyOnWriteArrayList.class, order -> new CopyOnWriteArrayList<>()),
        new Container(
            object -> object.getClass() == Arrays.asList().getClass(),
            order -> new ArrayList<>(),
            list -> Arrays.asList(((List<?>) list).toArray())
        ),
        new Container(
            object -> isImmutable(object) && object instanceof List,
            order -> new ArrayList<>(),
            list -> Collections.unmodifiableList((List<?>) list)
        ),
        new Container(
            object -> isImmutable(object) && object instanceof Set,
            order -> new LinkedHashSet<>(),
            set -> Collections.unmodifiableSet((Set<?>) set)
        ),
        new Container(
            object -> isImmutable(object) && object instanceof Map,
            order -> new LinkedHashMap<>(),
            map -> Collections.unmodifiableMap((Map<?, ?>) map)
        )
    );

    private static boolean isImmutable(Object object) {
        return (
            object.getClass().getNestHost() == Immutable.class ||
            object == Collections.EMPTY_LIST ||
            object == Collections.EMPTY_SET ||
            object == Collections.EMPTY_MAP
        );
    }
}
