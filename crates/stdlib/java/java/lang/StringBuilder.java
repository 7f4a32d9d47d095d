package java.lang;

import ark.internal.Checks;
import ark.internal.Intrinsics;
import ark.internal.Strings;
import java.io.Serializable;
import java.util.Arrays;

/** Mutable text, kept as bytes until a unit above 255 is added. */
public final class StringBuilder implements Appendable, Serializable, Comparable<StringBuilder>, CharSequence {

    /** Empty once {@code wide} is in use, so that one test of its length guards the fast paths. */
    private byte[] narrow;
    private char[] wide;
    private int count;

    public StringBuilder() {
        this(16);
    }

    public StringBuilder(int capacity) {
        narrow = new byte[capacity];
    }

    public StringBuilder(String text) {
        this(text.length() + 16);
        append(text);
    }

    public StringBuilder(CharSequence text) {
        this(text.toString());
    }

    @Override
    public int length() {
        return count;
    }

    public int capacity() {
        return wide == null ? narrow.length : wide.length;
    }

    public void ensureCapacity(int wanted) {
        if (wanted > capacity()) resize(Math.max(wanted, capacity() * 2 + 2));
    }

    public void trimToSize() {
        resize(count);
    }

    private void resize(int capacity) {
        if (wide == null) narrow = Arrays.copyOf(narrow, capacity);
        else wide = Arrays.copyOf(wide, capacity);
    }

    private void reserve(int extra) {
        if (count + extra < 0) Checks.outOfMemory();
        ensureCapacity(count + extra);
    }

    private void widen() {
        char[] chars = new char[narrow.length];
        getChars(0, count, chars, 0);
        wide = chars;
        narrow = new byte[0];
    }

    private char at(int index) {
        return wide == null ? (char) (narrow[index] & 0xff) : wide[index];
    }

    private void put(int index, char unit) {
        if (wide == null && unit > 0xff) widen();
        if (wide == null) narrow[index] = (byte) unit;
        else wide[index] = unit;
    }

    private void checkIndex(int index) {
        if (!Intrinsics.below(index, count)) Checks.stringIndex(index, count);
    }

    @Override
    public char charAt(int index) {
        checkIndex(index);
        return at(index);
    }

    public void setCharAt(int index, char unit) {
        checkIndex(index);
        put(index, unit);
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int start, int end) {
        return Character.codePointCount(this, start, end);
    }

    public void getChars(int start, int end, char[] target, int offset) {
        Strings.checkRange(start, end, count);
        for (int i = start; i < end; i++) target[offset++] = at(i);
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException("String index out of range: " + length);
        if (length > count) repeat(0, length - count);
        else count = length;
    }

    @Override
    public StringBuilder append(char unit) {
        byte[] bytes = narrow;
        int end = count;
        if (unit <= 0xff && Intrinsics.below(end, bytes.length)) bytes[end] = (byte) unit;
        else {
            Intrinsics.rarely();
            appendSlowly(unit);
        }
        count = end + 1;
        return this;
    }

    private void appendSlowly(char unit) {
        reserve(1);
        put(count, unit);
    }

    public StringBuilder append(String text) {
        return text == null ? append("null") : appendPart(text, 0, text.length());
    }

    private StringBuilder appendPart(String text, int start, int length) {
        byte[] bytes = narrow;
        int end = count;
        if (!Intrinsics.isLatin1(text) || length > bytes.length - end - 7) return appendPartSlowly(text, start, length);
        Strings.copyPadded(text, start, bytes, end, length);
        count = end + length;
        return this;
    }

    /** Writes nothing past the new end. */
    private StringBuilder appendPartSlowly(String text, int start, int length) {
        reserve(length);
        if (wide == null && !Intrinsics.isLatin1(text)) widen();
        if (wide == null) Intrinsics.copyBytes(text, start, narrow, count, length);
        else text.getChars(start, start + length, wide, count);
        count += length;
        return this;
    }

    public StringBuilder append(Object value) {
        return append(String.valueOf(value));
    }

    public StringBuilder append(StringBuffer text) {
        return append(String.valueOf(text));
    }

    @Override
    public StringBuilder append(CharSequence text) {
        return append(String.valueOf(text));
    }

    @Override
    public StringBuilder append(CharSequence text, int start, int end) {
        if (text == null) text = "null";
        if (start < 0 || start > end || end > text.length()) throw new IndexOutOfBoundsException(
            "start " + start + ", end " + end + ", length " + text.length()
        );
        if (text instanceof String string) return appendPart(string, start, end - start);
        for (int i = start; i < end; i++) append(text.charAt(i));
        return this;
    }

    public StringBuilder append(char[] chars) {
        return append(new String(chars));
    }

    public StringBuilder append(char[] chars, int start, int length) {
        return append(new String(chars, start, length));
    }

    public StringBuilder appendCodePoint(int codePoint) {
        return Character.isBmpCodePoint(codePoint) ? append((char) codePoint) : append(Character.toChars(codePoint));
    }

    public StringBuilder append(int value) {
        return append((long) value);
    }

    public StringBuilder append(long value) {
        byte[] bytes = narrow;
        int end = count;
        if (!Strings.isShortDecimal(value) || end > bytes.length - 8) return append(Strings.decimal(value));
        long word = Strings.decimalWord(value);
        Intrinsics.setWord(bytes, end, word);
        count = end + Strings.lengthOfWord(word);
        return this;
    }

    // repeat for boolean float double
    public StringBuilder append($prim$ value) {
        return append(String.valueOf(value));
    }

    // end repeat

    // repeat for boolean int long float double
    public StringBuilder insert(int index, $prim$ value) {
        return insert(index, String.valueOf(value));
    }

    // end repeat

    public StringBuilder repeat(int codePoint, int times) {
        return repeat(Character.toString(codePoint), times);
    }

    public StringBuilder repeat(CharSequence text, int times) {
        return append(String.valueOf(text).repeat(times));
    }

    public StringBuilder insert(int index, char unit) {
        return insert(index, String.valueOf(unit));
    }

    public StringBuilder insert(int index, char[] chars) {
        return insert(index, new String(chars));
    }

    public StringBuilder insert(int index, Object value) {
        return insert(index, String.valueOf(value));
    }

    public StringBuilder insert(int index, CharSequence text) {
        return insert(index, String.valueOf(text));
    }

    public StringBuilder insert(int index, String text) {
        Strings.checkRange(index, count, count);
        return replace(index, index, String.valueOf(text));
    }

    public StringBuilder delete(int start, int end) {
        return replace(start, end, "");
    }

    public StringBuilder deleteCharAt(int index) {
        checkIndex(index);
        return delete(index, index + 1);
    }

    public StringBuilder replace(int start, int end, String text) {
        end = Math.min(end, count);
        Strings.checkRange(start, end, count);
        int tail = count - end, newEnd = start + text.length();
        reserve(newEnd - end);
        if (wide == null && !Intrinsics.isLatin1(text)) widen();
        if (wide == null) System.arraycopy(narrow, end, narrow, newEnd, tail);
        else System.arraycopy(wide, end, wide, newEnd, tail);
        count = start;
        appendPartSlowly(text, 0, text.length());
        count += tail;
        return this;
    }

    public StringBuilder reverse() {
        for (int low = 0, high = count - 1; low < high; low++, high--) swap(low, high);
        for (int i = 1; wide != null && i < count; i++) if (Character.isSurrogatePair(wide[i], wide[i - 1])) swap(
            i - 1,
            i++
        );
        return this;
    }

    private void swap(int first, int second) {
        char unit = at(first);
        put(first, at(second));
        put(second, unit);
    }

    public int indexOf(String text) {
        return toString().indexOf(text);
    }

    public int indexOf(String text, int start) {
        return toString().indexOf(text, start);
    }

    public int lastIndexOf(String text) {
        return toString().lastIndexOf(text);
    }

    public int lastIndexOf(String text, int start) {
        return toString().lastIndexOf(text, start);
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        Strings.checkRange(start, end, count);
        return wide == null
            ? Strings.fromLatin1(narrow, start, end - start)
            : Strings.fromChars(wide, start, end - start);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    @Override
    public int compareTo(StringBuilder other) {
        return CharSequence.compare(this, other);
    }

    @Override
    public String toString() {
        return substring(0, count);
    }

    public StringBuilder insert(int index, char[] chars, int start, int count) {
        return insert(index, new String(chars, start, count));
    }

    public StringBuilder insert(int index, CharSequence value, int start, int end) {
        return insert(index, String.valueOf(value).substring(start, end));
    }
}
