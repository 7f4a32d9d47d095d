package sun.misc;

import ark.internal.Cell;
import ark.internal.Intrinsics;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The part that libraries use on the heap. A field's offset is a number that stands for it, and an array's is its index. */
public final class Unsafe {

    private static final Unsafe theUnsafe = new Unsafe();
    private static final List<Cell> FIELDS = new CopyOnWriteArrayList<>();

    private Unsafe() {}

    public static Unsafe getUnsafe() {
        throw new SecurityException("Unsafe");
    }

    public Object allocateInstance(Class<?> type) throws InstantiationException {
        if (Modifier.isAbstract(type.getModifiers())) throw new InstantiationException(type.getName());
        return type.new Access().blank();
    }

    public synchronized long objectFieldOffset(Field field) {
        FIELDS.add(Cell.of(field));
        return FIELDS.size() - 1;
    }

    public int arrayBaseOffset(Class<?> arrayType) {
        return 0;
    }

    public int arrayIndexScale(Class<?> arrayType) {
        return 1;
    }

    private static Cell cell(Object holder, long offset) {
        return holder.getClass().isArray() ? Cell.ofElements(holder.getClass()) : FIELDS.get((int) offset);
    }

    public Object getObject(Object holder, long offset) {
        return cell(holder, offset).get(holder, (int) offset);
    }

    public Object getObjectVolatile(Object holder, long offset) {
        return getObject(holder, offset);
    }

    public void putObject(Object holder, long offset, Object value) {
        cell(holder, offset).set(holder, (int) offset, value);
    }

    public void putObjectVolatile(Object holder, long offset, Object value) {
        putObject(holder, offset, value);
    }

    public void putOrderedObject(Object holder, long offset, Object value) {
        putObject(holder, offset, value);
    }

    public boolean compareAndSwapObject(Object holder, long offset, Object expected, Object replacement) {
        return cell(holder, offset).compareAndSet(holder, (int) offset, expected, replacement);
    }

    public Object getAndSetObject(Object holder, long offset, Object value) {
        return cell(holder, offset).getAndUpdate(holder, (int) offset, old -> value);
    }

    public byte getByte(Object holder, long offset) {
        return (Byte) getObject(holder, offset);
    }

    // repeat for int long
    /** From a byte array it reads several bytes, the lowest first. */
    public $prim$ get$Prim$(Object holder, long offset) {
        if (holder instanceof byte[] bytes) return ByteBuffer.wrap(bytes)
            .order(ByteOrder.LITTLE_ENDIAN)
            .get$Prim$((int) offset);
        return ($Box$) getObject(holder, offset);
    }

    public void put$Prim$(Object holder, long offset, $prim$ value) {
        if (holder instanceof byte[] bytes) ByteBuffer.wrap(bytes)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put$Prim$((int) offset, value);
        else putObject(holder, offset, value);
    }

    public $prim$ get$Prim$Volatile(Object holder, long offset) {
        return get$Prim$(holder, offset);
    }

    public void put$Prim$Volatile(Object holder, long offset, $prim$ value) {
        put$Prim$(holder, offset, value);
    }

    public void putOrdered$Prim$(Object holder, long offset, $prim$ value) {
        put$Prim$(holder, offset, value);
    }

    public boolean compareAndSwap$Prim$(Object holder, long offset, $prim$ expected, $prim$ replacement) {
        return compareAndSwapObject(holder, offset, expected, replacement);
    }

    public $prim$ getAndAdd$Prim$(Object holder, long offset, $prim$ change) {
        return ($Box$) cell(holder, offset).getAndUpdate(holder, (int) offset, old -> ($Box$) old + change);
    }

    // end repeat
    public void fullFence() {
        Intrinsics.fence();
    }

    public void loadFence() {
        Intrinsics.fence();
    }

    public void storeFence() {
        Intrinsics.fence();
    }
}
