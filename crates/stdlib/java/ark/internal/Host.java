package ark.internal;

/** Runtime functions with effects. Those that give a negative number give a negated error number. */
public final class Host {

    private Host() {}

    public static native void prefetchElements(Object[] array, int start, int end);

    public static native String jsNormalize(long thread, String text, boolean composes, boolean isCompatible);

    public static native long writeString(long thread, int descriptor, String text, int replacement);

    public static native long writeBytes(long thread, int descriptor, long address, int length);

    public static native long readBytes(long thread, int descriptor, long address, int length);

    public static native void flush(long thread);

    public static native void deferInterrupts();

    public static native int awaitInterrupt(long thread);

    public static native String doubleToString(long thread, double value);

    public static native String floatToString(long thread, float value);

    public static native int[] bigintAdd(long thread, int[] left, int[] right);

    public static native int[] bigintSubtract(long thread, int[] left, int[] right);

    public static native int[] bigintMultiply(long thread, int[] left, int[] right);

    public static native int[] bigintDivide(long thread, int[] left, int[] right);

    public static native int[] bigintRemainder(long thread, int[] left, int[] right);

    public static native int[] bigintAnd(long thread, int[] left, int[] right);

    public static native int[] bigintOr(long thread, int[] left, int[] right);

    public static native int[] bigintXor(long thread, int[] left, int[] right);

    public static native int[] bigintShift(long thread, int[] number, int count);

    public static native int[] bigintPower(long thread, int[] base, int exponent);

    public static native int[] bigintModularPower(long thread, int[] base, int[] exponent, int[] modulus);

    public static native String bigintToString(long thread, int[] number, int radix);

    public static native String stringFromUtf8(long thread, long address, int length);

    public static native String argument(long thread, int index);

    public static native String environment(long thread, int index);

    public static native void exit(long thread, int code);

    public static native long timeMonotonic();

    public static native long timeWall();

    public static native int processorCount();

    public static native void collect(long thread);

    public static native long heapUsed(long thread);

    public static native long heapSize(long thread);

    public static native long heapLimit(long thread);

    public static native int stackCapture(int[] frames);

    public static native String frameFunction(long thread, int frame);

    public static native String frameFile(long thread, int frame);

    public static native int frameLine(int frame);

    public static native boolean threadStart(long thread, long entry, Thread object, long stackSize);

    public static native void threadStartVirtual(long thread, long entry, Thread object);

    public static native Thread threadObject(long thread);

    public static native void threadSetObject(long thread, Thread object);

    public static native boolean monitorIsHeld(long thread, Object object);

    public static native boolean monitorBlocks(long thread, Thread object);

    public static native void monitorRelease(long thread, Object object);

    public static native void monitorAcquire(long thread, Object object);

    public static native void wait(long thread, long address, int expected, long nanoseconds);

    public static native void wake(long address);

    public static native void yield(long thread);

    public static native boolean isTerminal(int descriptor);
}
