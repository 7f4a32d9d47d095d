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

    private long loadBits(int index, int count) {
        long bits = 0;
        for (int i = 0; i < count; i++) bits =
            (bits << 8) | (load(index + (isLittleEndian ? count - 1 - i : i)) & 0xff);
        return bits;
    }

    private ByteBuffer storeBits(int index, int count, long bits) {
        for (int i = 0; i < count; i++, bits >>= 8) store(index + (isLittleEndian ? i : count - 1 - i), (byte) bits);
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
