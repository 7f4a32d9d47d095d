package java.nio;

import ark.internal.Primitives;

class ByteBufferMethods {

    private boolean isLittleEndian;

    public static ByteBuffer allocateDirect(int capacity) {
        return allocate(capacity);
    }

    public ByteOrder order() {
        return isLittleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    public ByteBuffer order(ByteOrder order) {
        isLittleEndian = order == ByteOrder.LITTLE_ENDIAN;
        return this;
    }

    /** Swaps the low {@code count} bytes if the buffer is big-endian. */
    private long ordered(long bits, int count) {
        return isLittleEndian ? bits : Long.reverseBytes(bits) >>> (64 - 8 * count);
    }

    private long loadBits(int index, int count) {
        long bits = 0;
        if (hasArray()) bits = Primitives.loadBytes(array(), arrayOffset() + index, count);
        else for (int i = count - 1; i >= 0; i--) bits = (bits << 8) | (load(index + i) & 0xff);
        return ordered(bits, count);
    }

    private ByteBuffer storeBits(int index, int count, long value) {
        long bits = ordered(value, count);
        if (hasArray()) Primitives.storeBytes(array(), arrayOffset() + index, count, bits);
        else for (int i = 0; i < count; i++) store(index + i, (byte) (bits >> (8 * i)));
        return this;
    }

    // repeat for char short int long float double
    public $prim$ get$Prim$() {
        return get$Prim$(advance($Box$.BYTES, false));
    }

    public $prim$ get$Prim$(int index) {
        return Primitives.$prim$OfBits(loadBits(checked(index, $Box$.BYTES), $Box$.BYTES));
    }

    public ByteBuffer put$Prim$($prim$ value) {
        return put$Prim$(advance($Box$.BYTES, true), value);
    }

    public ByteBuffer put$Prim$(int index, $prim$ value) {
        return storeBits(checked(index, $Box$.BYTES), $Box$.BYTES, Primitives.bitsOf(value));
    }

    public $Prim$Buffer as$Prim$Buffer() {
        return $Prim$Buffer.view(slice().order(order()));
    }
    // end repeat
}
