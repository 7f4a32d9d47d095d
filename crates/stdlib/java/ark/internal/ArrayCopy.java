package ark.internal;

import java.util.Objects;

/** The checks of {@code System.arraycopy}. */
public final class ArrayCopy {

    private ArrayCopy() {}

    static void checkRanges(Object from, int start, Object to, int offset, int count) {
        if (
            (start | offset | count) < 0 ||
            count > Intrinsics.length(from) - start ||
            count > Intrinsics.length(to) - offset
        ) throw outside(from, start, to, offset, count);
    }

    private static RuntimeException outside(Object from, int start, Object to, int offset, int count) {
        boolean inSource = start < 0 || (offset >= 0 && count > Intrinsics.length(from) - start);
        Object array = inSource ? from : to;
        int first = inSource ? start : offset;
        String type = array instanceof Object[] ? "object array" : array.getClass().getComponentType().getName();
        String place = (inSource ? "source index " : "destination index ") + (first < 0 ? first : first + count);
        String problem = first >= 0 && count < 0
            ? "length " + count + " is negative"
            : (first < 0 ? "" : "last ") + place + " out of bounds for " + type + "[" + Intrinsics.length(array) + "]";
        return new ArrayIndexOutOfBoundsException("arraycopy: " + problem);
    }

    static void references(Object[] from, int start, Object[] to, int offset, int count) {
        long source = Intrinsics.classOf(Objects.requireNonNull(from)), target = Intrinsics.classOf(
            Objects.requireNonNull(to)
        );
        checkRanges(from, start, to, offset, count);
        if (source == target || Intrinsics.isSubclass(source, target)) Intrinsics.copyReferences(
            from,
            start,
            to,
            offset,
            count
        );
        else for (int i = 0; i < count; i++) to[offset + i] = from[start + i];
    }
}
