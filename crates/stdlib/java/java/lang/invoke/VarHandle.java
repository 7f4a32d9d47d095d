package java.lang.invoke;

import ark.internal.Cell;
import ark.internal.Intrinsics;
import java.util.function.LongBinaryOperator;

/** Every access is volatile. The arguments are the holder, unless the field is static, then any index, and then the values. */
public final class VarHandle {

    private final Cell cell;
    private final int coordinates;

    VarHandle(Cell cell, int coordinates) {
        this.cell = cell;
        this.coordinates = coordinates;
    }

    private Object holder(Object[] arguments) {
        return coordinates == 0 ? null : arguments[0];
    }

    private int index(Object[] arguments) {
        return coordinates == 2 ? (Integer) arguments[1] : 0;
    }

    public Class<?> varType() {
        return cell.type();
    }

    public Object get(Object... arguments) {
        return cell.get(holder(arguments), index(arguments));
    }

    public Object getVolatile(Object... arguments) {
        return get(arguments);
    }

    public Object getAcquire(Object... arguments) {
        return get(arguments);
    }

    public Object getOpaque(Object... arguments) {
        return get(arguments);
    }

    public void set(Object... arguments) {
        cell.set(holder(arguments), index(arguments), arguments[coordinates]);
    }

    public void setVolatile(Object... arguments) {
        set(arguments);
    }

    public void setRelease(Object... arguments) {
        set(arguments);
    }

    public void setOpaque(Object... arguments) {
        set(arguments);
    }

    public boolean compareAndSet(Object... arguments) {
        return cell.compareAndSet(
            holder(arguments),
            index(arguments),
            arguments[coordinates],
            arguments[coordinates + 1]
        );
    }

    public boolean weakCompareAndSet(Object... arguments) {
        return compareAndSet(arguments);
    }

    public boolean weakCompareAndSetPlain(Object... arguments) {
        return compareAndSet(arguments);
    }

    public boolean weakCompareAndSetRelease(Object... arguments) {
        return compareAndSet(arguments);
    }

    public Object compareAndExchange(Object... arguments) {
        return cell.exchange(holder(arguments), index(arguments), arguments[coordinates], arguments[coordinates + 1]);
    }

    public Object getAndSet(Object... arguments) {
        return cell.getAndUpdate(holder(arguments), index(arguments), old -> arguments[coordinates]);
    }

    private Object combine(Object[] arguments, LongBinaryOperator operator) {
        long operand = ((Number) arguments[coordinates]).longValue();
        return cell.getAndUpdate(holder(arguments), index(arguments), old ->
            old instanceof Long wide
                ? (Object) operator.applyAsLong(wide, operand)
                : (Object) (int) operator.applyAsLong((Integer) old, operand)
        );
    }

    public Object getAndAdd(Object... arguments) {
        return combine(arguments, Long::sum);
    }

    public Object getAndBitwiseOr(Object... arguments) {
        return combine(arguments, (old, bits) -> old | bits);
    }

    public Object getAndBitwiseAnd(Object... arguments) {
        return combine(arguments, (old, bits) -> old & bits);
    }

    public static void fullFence() {
        Intrinsics.fence();
    }

    public static void acquireFence() {
        Intrinsics.fence();
    }

    public static void releaseFence() {
        Intrinsics.fence();
    }

    public static void loadLoadFence() {
        Intrinsics.fence();
    }

    public static void storeStoreFence() {
        Intrinsics.fence();
    }
}
