package java.io;

import ark.internal.Description;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Reads what {@link ObjectOutputStream} wrote. The JDK's own format is refused. */
public class ObjectInputStream extends InputStream implements ObjectInput {

    private final PushbackInputStream source;
    private final DataInputStream in;
    private final List<Object> handles = new ArrayList<>();
    private int blockRemaining;
    private Object current;
    private Class<?> currentLayer;

    public ObjectInputStream(InputStream source) throws IOException {
        in = new DataInputStream(this.source = new PushbackInputStream(source));
        int magic = in.readInt();
        if (magic != SerialForm.MAGIC) throw new StreamCorruptedException(
            "invalid stream header: " + HexFormat.of().withUpperCase().toHexDigits(magic)
        );
    }

    private boolean eat(int wanted) throws IOException {
        int mark = in.read();
        if (mark != wanted && mark >= 0) source.unread(mark);
        return mark == wanted;
    }

    @Override
    public int read() throws IOException {
        return readOne();
    }

    @Override
    public int read(byte[] bytes, int start, int count) throws IOException {
        if (blockRemaining == 0 && count > 0 && eat(SerialForm.DATA)) blockRemaining = in.readInt();
        if (blockRemaining == 0) return count == 0 ? 0 : -1;
        in.readFully(bytes, start, count = Math.min(count, blockRemaining));
        blockRemaining -= count;
        return count;
    }

    @Override
    public void readFully(byte[] bytes, int start, int count) throws IOException {
        if (readNBytes(bytes, start, count) < count) throw new EOFException();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private String readText() throws IOException {
        return ByteBuffer.wrap(in.readNBytes(2 * in.readInt())).asCharBuffer().toString();
    }

    private <T> T remember(int handle, T object) {
        handles.set(handle, object);
        return object;
    }

    @Override
    public final Object readObject() throws IOException, ClassNotFoundException {
        int mark = blockRemaining > 0 ? SerialForm.DATA : in.readByte(), handle = handles.size();
        if (mark >= SerialForm.STRING && mark <= SerialForm.CONTAINER && mark != SerialForm.ENUM) handles.add(null);
        return switch (mark) {
            case SerialForm.NULL -> null;
            case SerialForm.REFERENCE -> handles.get(in.readInt());
            case SerialForm.STRING -> remember(handle, readText());
            case SerialForm.CLASS -> remember(handle, Class.forName(readText()));
            case SerialForm.ENUM -> Enum.valueOf((Class) readObject(), (String) readObject());
            case SerialForm.VALUE -> remember(handle, SerialForm.VALUES.get(in.read()).parse().apply(readText()));
            case SerialForm.ARRAY -> readArray(handle);
            case SerialForm.CONTAINER -> readContainer(handle);
            case SerialForm.OBJECT -> remember(handle, SerialForm.substitute(readOwnObject(handle), "readResolve"));
            default -> throw new StreamCorruptedException("no object comes next");
        };
    }

    private Object readArray(int handle) throws IOException, ClassNotFoundException {
        Class<?> element = Class.forName(readText()).getComponentType();
        Object array = remember(handle, Array.newInstance(element, in.readInt()));
        if (array instanceof byte[] bytes) in.readFully(bytes);
        else for (int i = 0; i < Array.getLength(array); i++) Array.set(array, i, readAs(element));
        return array;
    }

    private Object readAs(Class<?> type) throws IOException, ClassNotFoundException {
        // repeat for boolean byte short char int long float double
        if (type == $prim$.class) return in.read$Prim$();
        // end repeat
        return readObject();
    }

    private Object readContainer(int handle) throws IOException, ClassNotFoundException {
        SerialForm.Container kind = SerialForm.CONTAINERS.get(in.read());
        Object container = remember(handle, kind.create().apply((Comparator<Object>) readObject()));
        for (int count = in.readInt(); count > 0; count -= container instanceof Map ? 2 : 1) {
            if (container instanceof Map) ((Map<Object, Object>) container).put(readObject(), readObject());
            else ((Collection<Object>) container).add(readObject());
        }
        return remember(handle, kind.wrap().apply(container));
    }

    /** Only the constructor of the nearest class that is not serializable runs. */
    private static Object instantiate(Class<?> type) throws IOException {
        if (!Serializable.class.isAssignableFrom(type)) throw new InvalidClassException(
            type.getName(),
            "class invalid for deserialization"
        );
        if (Externalizable.class.isAssignableFrom(type)) return SerialForm.call(() ->
            type.getConstructor().newInstance()
        );
        Object object = type.new Access().blank();
        Class<?> base = SerialForm.isLibrary(type) ? type : SerialForm.layers(type).getFirst().getSuperclass();
        try {
            if (!SerialForm.isLibrary(base)) base.getDeclaredConstructor().runOn(object);
        } catch (ReflectiveOperationException e) {
            throw new InvalidClassException(type.getName(), "no valid constructor");
        }
        return object;
    }

    private void checkVersion(Class<?> layer) throws IOException {
        long written = in.readLong(), own = SerialForm.version(layer);
        if (written != own) throw new InvalidClassException(
            layer.getName(),
            "local class incompatible: stream classdesc serialVersionUID = " +
            written +
            ", local class serialVersionUID = " +
            own
        );
    }

    private void skipToEnd() throws IOException, ClassNotFoundException {
        for (readAllBytes(); !eat(SerialForm.END); readAllBytes()) readObject();
    }

    private Object readOwnObject(int handle) throws IOException, ClassNotFoundException {
        Class<?> type = Class.forName(readText());
        if (type.isRecord() && Serializable.class.isAssignableFrom(type)) return readRecord(type);
        Object object = remember(handle, instantiate(type)), outer = current;
        if (object instanceof Throwable failure) failure.restore((String) readObject(), (Throwable) readObject());
        if (object instanceof Externalizable external) {
            external.readExternal(this);
            skipToEnd();
            return object;
        }
        Class<?> outerLayer = currentLayer;
        for (Class<?> layer : SerialForm.layers(type)) {
            current = object;
            checkVersion(currentLayer = layer);
            if (SerialForm.hook(layer, "readObject", 1) instanceof Method hook) SerialForm.call(() ->
                hook.invoke(object, this)
            );
            else defaultReadObject();
            skipToEnd();
        }
        current = outer;
        currentLayer = outerLayer;
        return object;
    }

    private Object readRecord(Class<?> type) throws IOException, ClassNotFoundException {
        checkVersion(type);
        List<Object> values = new ArrayList<>();
        readNamedValues((name, value) -> values.add(value));
        skipToEnd();
        try {
            return type
                .getDeclaredConstructor(SerialForm.fields(type).stream().map(Field::getType).toArray(Class<?>[]::new))
                .newInstance(values.toArray());
        } catch (ReflectiveOperationException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw (IOException) new InvalidObjectException(cause.getMessage()).initCause(cause);
        }
    }

    private void readNamedValues(BiConsumer<String, Object> action) throws IOException, ClassNotFoundException {
        for (String name : ((String) readObject()).split(" ")) if (!name.isEmpty()) action.accept(name, readObject());
    }

    public void defaultReadObject() throws IOException, ClassNotFoundException {
        Object object = current;
        List<Field> fields = SerialForm.fields(currentLayer);
        readNamedValues((name, value) -> {
            for (Field field : fields) if (field.getName().equals(name)) field
                .getDeclaringClass()
                .new Access().write(field.position(), object, Description.convert(value, field.getType()));
        });
    }
}
