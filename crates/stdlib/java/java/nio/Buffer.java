package java.nio;

public abstract class Buffer {

    private final int capacity;
    private int position, limit, mark = -1;

    Buffer(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("capacity < 0: (" + capacity + " < 0)");
        limit = this.capacity = capacity;
    }

    public final int capacity() {
        return capacity;
    }

    public final int position() {
        return position;
    }

    public final int limit() {
        return limit;
    }

    public final int remaining() {
        return limit - position;
    }

    public final boolean hasRemaining() {
        return position < limit;
    }

    private static void checkAtMost(int value, int most, String name, String bound) {
        if (value < 0 || value > most) throw new IllegalArgumentException(
            value < 0 ? name + " < 0: (" + value + " < 0)" : name + " > " + bound + ": (" + value + " > " + most + ")"
        );
    }

    public Buffer position(int position) {
        checkAtMost(position, limit, "newPosition", "limit");
        if (mark > position) mark = -1;
        this.position = position;
        return this;
    }

    public Buffer limit(int limit) {
        checkAtMost(limit, capacity, "newLimit", "capacity");
        this.limit = limit;
        return position(Math.min(position, limit));
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark < 0) throw new InvalidMarkException();
        return position(mark);
    }

    public Buffer rewind() {
        mark = -1;
        return position(0);
    }

    public Buffer clear() {
        return limit(capacity).rewind();
    }

    public Buffer flip() {
        return limit(position).rewind();
    }

    /** Moves past {@code count} elements, and gives the index of the first. */
    final int advance(int count, boolean isWrite) {
        if (count > remaining()) throw isWrite ? new BufferOverflowException() : new BufferUnderflowException();
        return (position += count) - count;
    }

    final int checked(int index, int count) {
        if (index < 0 || count > limit - index) throw new IndexOutOfBoundsException();
        return index;
    }

    public boolean isReadOnly() {
        return false;
    }

    /** Every buffer is on the heap. */
    public boolean isDirect() {
        return false;
    }

    public abstract boolean hasArray();
}
