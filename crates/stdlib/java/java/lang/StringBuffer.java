package java.lang;

import java.io.Serializable;

/** A {@link StringBuilder} behind a lock. */
public final class StringBuffer implements Appendable, Serializable, Comparable<StringBuffer>, CharSequence {

    private final StringBuilder text;

    public StringBuffer() {
        this(16);
    }

    public StringBuffer(int capacity) {
        text = new StringBuilder(capacity);
    }

    public StringBuffer(String initial) {
        text = new StringBuilder(initial);
    }

    public StringBuffer(CharSequence initial) {
        this(initial.toString());
    }

    @Override
    public synchronized int length() {
        return text.length();
    }

    public synchronized int capacity() {
        return text.capacity();
    }

    public synchronized void ensureCapacity(int wanted) {
        text.ensureCapacity(wanted);
    }

    public synchronized void setLength(int length) {
        text.setLength(length);
    }

    @Override
    public synchronized char charAt(int index) {
        return text.charAt(index);
    }

    public synchronized void setCharAt(int index, char unit) {
        text.setCharAt(index, unit);
    }

    public synchronized StringBuffer append(String value) {
        text.append(value);
        return this;
    }

    public StringBuffer append(Object value) {
        return append(String.valueOf(value));
    }

    @Override
    public StringBuffer append(CharSequence value) {
        return append(String.valueOf(value));
    }

    @Override
    public StringBuffer append(CharSequence value, int start, int end) {
        return append(value.subSequence(start, end));
    }

    public StringBuffer append(char[] chars) {
        return append(new String(chars));
    }

    public StringBuffer append(char[] chars, int start, int count) {
        return append(new String(chars, start, count));
    }

    public StringBuffer appendCodePoint(int codePoint) {
        return append(Character.toString(codePoint));
    }

    // repeat for boolean char int long float double
    public StringBuffer append($prim$ value) {
        return append(String.valueOf(value));
    }

    public StringBuffer insert(int index, $prim$ value) {
        return insert(index, String.valueOf(value));
    }

    // end repeat

    public synchronized StringBuffer insert(int index, String value) {
        text.insert(index, value);
        return this;
    }

    public StringBuffer insert(int index, Object value) {
        return insert(index, String.valueOf(value));
    }

    public StringBuffer delete(int start, int end) {
        return replace(start, end, "");
    }

    public synchronized StringBuffer deleteCharAt(int index) {
        text.deleteCharAt(index);
        return this;
    }

    public synchronized StringBuffer replace(int start, int end, String value) {
        text.replace(start, end, value);
        return this;
    }

    public synchronized StringBuffer reverse() {
        text.reverse();
        return this;
    }

    public int indexOf(String part) {
        return toString().indexOf(part);
    }

    public int indexOf(String part, int start) {
        return toString().indexOf(part, start);
    }

    public int lastIndexOf(String part) {
        return toString().lastIndexOf(part);
    }

    public String substring(int start) {
        return toString().substring(start);
    }

    public synchronized String substring(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    @Override
    public int compareTo(StringBuffer other) {
        return CharSequence.compare(this, other);
    }

    @Override
    public synchronized String toString() {
        return text.toString();
    }

    public synchronized int codePointAt(int index) {
        return text.codePointAt(index);
    }

    public synchronized void getChars(int start, int end, char[] target, int offset) {
        text.getChars(start, end, target, offset);
    }

    public synchronized void trimToSize() {
        text.trimToSize();
    }

    public StringBuffer insert(int index, char[] chars) {
        return insert(index, new String(chars));
    }

    public StringBuffer repeat(CharSequence value, int count) {
        return append(String.valueOf(value).repeat(count));
    }

    public int lastIndexOf(String part, int start) {
        return toString().lastIndexOf(part, start);
    }

    public StringBuffer insert(int index, char[] chars, int start, int count) {
        return insert(index, new String(chars, start, count));
    }

    public StringBuffer insert(int index, CharSequence value, int start, int end) {
        return insert(index, String.valueOf(value).substring(start, end));
    }
}
