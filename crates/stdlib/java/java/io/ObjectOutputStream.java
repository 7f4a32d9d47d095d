package java.io;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Only {@link ObjectInputStream} in a program that ark-lsp built can read what this writes. */
public class ObjectOutputStream extends OutputStream implements ObjectOutput {

    private final DataOutputStream out;
    /** Primitive data that the program has written since the last object. */
    private final ByteArrayOutputStream block = new ByteArrayOutputStream();
    private final Map<Object, Integer> handles = new IdentityHashMap<>();
    private int handleCount;
    private Object current;
    private Class<?> currentLayer;

    public ObjectOutputStream(OutputStream out) throws IOException {
        this.out = new DataOutputStream(out);
        this.out.writeInt(SerialForm.MAGIC);
    }

    @Override
    public void write(int value) throws IOException {
        block.write(value);
    }

    @Override
    public void write(byte[] bytes, int start, int count) throws IOException {
        block.write(bytes, start, count);
    }

    @Override
    public void flush() throws IOException {
        drain();
        out.flush();
    }

    @Override
    public void close() throws IOException {
        flush();
        out.close();
    }

    public void reset() throws IOException {
        handles.clear();
    }

    private void drain() throws IOException {
        if (block.size() == 0) return;
        out.write(SerialForm.DATA);
        out.writeInt(block.size());
        block.writeTo(out);
        block.reset();
    }

    private void mark(int mark) throws IOException {
        drain();
        out.write(mark);
    }

    private void begin(int mark, Object object) throws IOException {
        mark(mark);
        handles.put(object, handleCount++);
    }

    private void writeText(String text) throws IOException {
        out.writeInt(text.length());
        ByteBuffer units = ByteBuffer.allocate(2 * text.length());
        units.asCharBuffer().put(text);
        out.write(units.array());
    }

    @Override
    public final void writeObject(Object object) throws IOException {
        if (object != null && !handles.containsKey(object) && !object.getClass().isArray()) object =
            SerialForm.substitute(object, "writeReplace");
        if (object == null) mark(SerialForm.NULL);
        else if (handles.get(object) instanceof Integer handle) {
            mark(SerialForm.REFERENCE);
            out.writeInt(handle);
        } else if (!(object instanceof Serializable)) throw new NotSerializableException(object.getClass().getName());
        else if (object instanceof String text) {
            begin(SerialForm.STRING, text);
            writeText(text);
        } else if (object instanceof Class<?> type) {
            begin(SerialForm.CLASS, type);
            writeText(type.getName());
        } else if (object instanceof Enum<?> constant) {
            mark(SerialForm.ENUM);
            writeObject(constant.getDeclaringClass());
            writeObject(constant.name());
        } else if (object.getClass().isArray()) writeArray(object);
        else if (SerialForm.isLibrary(object.getClass()) && !(object instanceof Throwable)) writeLibraryObject(object);
        else writeOwnObject(object);
    }

    private void writeArray(Object array) throws IOException {
        begin(SerialForm.ARRAY, array);
        writeText(array.getClass().getName());
        out.writeInt(Array.getLength(array));
        if (array instanceof byte[] bytes) out.write(bytes);
        else for (int i = 0; i < Array.getLength(array); i++) writeAs(
            array.getClass().getComponentType(),
            Array.get(array, i)
        );
    }

    private void writeAs(Class<?> type, Object value) throws IOException {
        if (!type.isPrimitive()) writeObject(value);
        // repeat for boolean byte short char int long float double
        else if (type == $prim$.class) out.write$Prim$(($Box$) value);
        // end repeat
    }

    private void writeLibraryObject(Object object) throws IOException {
        for (int kind = 0; kind < SerialForm.VALUES.size(); kind++) {
            if (SerialForm.VALUES.get(kind).type() != object.getClass()) continue;
            begin(SerialForm.VALUE, object);
            out.write(kind);
            writeText(SerialForm.VALUES.get(kind).printAny(object));
            return;
        }
        for (int kind = 0; kind < SerialForm.CONTAINERS.size(); kind++) {
            if (!SerialForm.CONTAINERS.get(kind).test().test(object)) continue;
            begin(SerialForm.CONTAINER, object);
            out.write(kind);
            writeObject(
                switch (object) {
                    case TreeSet<?> set -> set.comparator();
                    case TreeMap<?, ?> map -> map.comparator();
                    case PriorityQueue<?> queue -> queue.comparator();
                    default -> null;
                }
            );
            Collection<?> elements = object instanceof Map<?, ?> map
                ? map.entrySet().stream().flatMap(entry -> Stream.of(entry.getKey(), entry.getValue())).toList()
                : (Collection<?>) object;
            out.writeInt(elements.size());
            for (Object element : elements) writeObject(element);
            return;
        }
        throw unsupported(object.getClass());
    }

    private static IOException unsupported(Class<?> type) {
        return new InvalidClassException(type.getName(), "ark-lsp's class library cannot serialize it");
    }

    private void writeOwnObject(Object object) throws IOException {
        Class<?> type = object.getClass(), base = type;
        while (!SerialForm.isLibrary(base)) base = base.getSuperclass();
        boolean isStateless = base == Object.class || base == Record.class || base == Number.class;
        if (type.isHidden() || (!isStateless && !(object instanceof Throwable))) throw unsupported(
            type.isHidden() ? type : base
        );
        begin(SerialForm.OBJECT, object);
        writeText(type.getName());
        if (object instanceof Throwable failure) {
            writeObject(failure.messageField());
            writeObject(failure.getCause());
        }
        if (object instanceof Externalizable external) {
            external.writeExternal(this);
            mark(SerialForm.END);
            return;
        }
        Object outer = current;
        Class<?> outerLayer = currentLayer;
        for (Class<?> layer : SerialForm.layers(type)) {
            current = object;
            out.writeLong(SerialForm.version(currentLayer = layer));
            if (!type.isRecord() && SerialForm.hook(layer, "writeObject", 1) instanceof Method hook) SerialForm.call(
                () -> hook.invoke(object, this)
            );
            else defaultWriteObject();
            mark(SerialForm.END);
        }
        current = outer;
        currentLayer = outerLayer;
    }

    public void defaultWriteObject() throws IOException {
        List<Field> fields = SerialForm.fields(currentLayer);
        writeObject(fields.stream().map(Field::getName).collect(Collectors.joining(" ")));
        for (Field field : fields) writeObject(SerialForm.get(field, current));
    }
}
