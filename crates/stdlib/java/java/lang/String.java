package java.lang;

import ark.internal.Checks;
import ark.internal.Host;
import ark.internal.Intrinsics;
import ark.internal.Pure;
import ark.internal.Strings;
import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Formatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Immutable text. Its units follow it in memory, as bytes if they all fit and else as chars. */
public final class String implements Serializable, Comparable<String>, CharSequence {

    public static final Comparator<String> CASE_INSENSITIVE_ORDER = String::compareToIgnoreCase;
    private int hash;

    public String() {
        this("");
    }

    public String(String original) {
        Intrinsics.become(Strings.concat(original.toString(), ""));
    }

    public String(char[] chars) {
        this(chars, 0, chars.length);
    }

    public String(char[] chars, int start, int count) {
        Intrinsics.become(Strings.fromChars(chars, start, count));
    }

    public String(StringBuilder builder) {
        Intrinsics.become(builder.toString());
    }

    public String(StringBuffer buffer) {
        Intrinsics.become(buffer.toString());
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int start, int count) {
        Strings.checkRange(start, start + count, bytes.length);
        Intrinsics.become(Host.stringFromUtf8(Intrinsics.thread(), Intrinsics.addressOf(bytes[start]), count));
    }

    public String(byte[] bytes, Charset charset) {
        this(bytes, 0, bytes.length, charset);
    }

    public String(byte[] bytes, int start, int count, Charset charset) {
        Intrinsics.become(charset.decode(bytes, start, count));
    }

    public String(byte[] bytes, String charset) throws UnsupportedEncodingException {
        this(bytes, Charset.lookUp(charset));
    }

    public String(byte[] bytes, int start, int count, String charset) throws UnsupportedEncodingException {
        this(bytes, start, count, Charset.lookUp(charset));
    }

    public String(int[] codePoints, int start, int count) {
        StringBuilder builder = new StringBuilder(count);
        for (int i = 0; i < count; i++) builder.appendCodePoint(codePoints[start + i]);
        Intrinsics.become(builder.toString());
    }

    @Override
    public int length() {
        return Intrinsics.length(this);
    }

    @Override
    public boolean isEmpty() {
        return length() == 0;
    }

    @Override
    public char charAt(int index) {
        if (!Intrinsics.below(index, length())) Checks.stringIndex(index, length());
        return at(index);
    }

    private char at(int index) {
        if (Intrinsics.isLatin1(this)) return (char) Intrinsics.latin1At(this, index);
        Intrinsics.rarely();
        return Intrinsics.utf16At(this, index);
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

    public int offsetByCodePoints(int index, int count) {
        return Character.offsetByCodePoints(this, index, count);
    }

    public void getChars(int start, int end, char[] target, int offset) {
        Strings.checkRange(start, end, length());
        Strings.checkRange(offset, offset + end - start, target.length);
        if (!Intrinsics.isLatin1(this)) Intrinsics.copyChars(this, start, target, offset, end - start);
        else for (int i = start; i < end; i++) target[offset + i - start] = (char) Intrinsics.latin1At(this, i);
    }

    public char[] toCharArray() {
        char[] chars = new char[length()];
        getChars(0, chars.length, chars, 0);
        return chars;
    }

    public byte[] getBytes() {
        return getBytes(StandardCharsets.UTF_8);
    }

    public byte[] getBytes(Charset charset) {
        return charset.toBytes(this);
    }

    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return getBytes(Charset.lookUp(charset));
    }

    @Override
    public boolean equals(Object other) {
        if (this == other) return true;
        if (!(other instanceof String string) || length() != string.length()) return false;
        if (!Intrinsics.below(length() - 1, 8) || !Strings.narrow(this, string)) return Pure.stringsEqual(this, string);
        return (Intrinsics.wordAt(this, 0) ^ Intrinsics.wordAt(string, 0)) << (64 - 8 * length()) == 0;
    }

    public boolean contentEquals(CharSequence other) {
        return equals(other.toString());
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && length() == other.length() && compareToIgnoreCase(other) == 0;
    }

    @Override
    public int hashCode() {
        return hash != 0 ? hash : Pure.stringHash(this);
    }

    @Override
    public int compareTo(String other) {
        return other.isEmpty() ? length() : Pure.stringsCompare(this, other);
    }

    private static int fold(char unit) {
        return Character.toLowerCase(Character.toUpperCase(unit));
    }

    public int compareToIgnoreCase(String other) {
        for (int i = 0, shared = Math.min(length(), other.length()); i < shared; i++) if (
            at(i) != other.at(i) && fold(at(i)) != fold(other.at(i))
        ) return fold(at(i)) - fold(other.at(i));
        return length() - other.length();
    }

    private boolean covers(int start, int count) {
        return start >= 0 && start <= (long) length() - count;
    }

    public boolean regionMatches(int start, String other, int otherStart, int count) {
        if (!covers(start, count) || !other.covers(otherStart, count)) return false;
        for (int i = 0; i < count; i++) if (at(start + i) != other.at(otherStart + i)) return false;
        return true;
    }

    public boolean regionMatches(boolean ignoreCase, int start, String other, int otherStart, int count) {
        if (!ignoreCase || count <= 0) return regionMatches(start, other, otherStart, count);
        return (
            covers(start, count) &&
            other.covers(otherStart, count) &&
            substring(start, start + count).equalsIgnoreCase(other.substring(otherStart, otherStart + count))
        );
    }

    public boolean startsWith(String prefix) {
        return startsWith(prefix, 0);
    }

    public boolean startsWith(String prefix, int start) {
        return regionMatches(start, prefix, 0, prefix.length());
    }

    public boolean endsWith(String suffix) {
        return startsWith(suffix, length() - suffix.length());
    }

    public boolean contains(CharSequence text) {
        return indexOf(text.toString()) >= 0;
    }

    public int indexOf(int codePoint) {
        return indexOf(codePoint, 0);
    }

    public int indexOf(int codePoint, int start) {
        if (codePoint > Character.MAX_VALUE) return indexOf(Character.toString(codePoint), start);
        if (Intrinsics.isLatin1(this)) return Strings.indexOfByte(this, codePoint, Math.max(start, 0));
        for (int i = Math.max(start, 0); i < length(); i++) if (at(i) == codePoint) return i;
        return -1;
    }

    public int indexOf(int codePoint, int start, int end) {
        Strings.checkRange(start, end, length());
        return substring(0, end).indexOf(codePoint, start);
    }

    public int indexOf(String text) {
        return indexOf(text, 0);
    }

    public int indexOf(String text, int start) {
        return text.length() > length() ? -1 : Pure.stringIndexOf(this, text, Math.min(Math.max(start, 0), length()));
    }

    public int indexOf(String text, int start, int end) {
        Strings.checkRange(start, end, length());
        return substring(0, end).indexOf(text, start);
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, length());
    }

    public int lastIndexOf(int codePoint, int start) {
        if (codePoint > Character.MAX_VALUE) return lastIndexOf(Character.toString(codePoint), start);
        for (int i = Math.min(start, length() - 1); i >= 0; i--) if (at(i) == codePoint) return i;
        return -1;
    }

    public int lastIndexOf(String text) {
        return lastIndexOf(text, length());
    }

    public int lastIndexOf(String text, int start) {
        for (int i = Math.min(start, length() - text.length()); i >= 0; i--) if (startsWith(text, i)) return i;
        return -1;
    }

    public String substring(int start) {
        return substring(start, length());
    }

    public String substring(int start, int end) {
        Strings.checkRange(start, end, length());
        if (end - start == length()) return this;
        if (!Intrinsics.isLatin1(this)) return wideSubstring(start, end);
        String result = Intrinsics.newLatin1(end - start);
        Strings.copyPadded(this, start, result, 0, end - start);
        return result;
    }

    private String wideSubstring(int start, int end) {
        char[] chars = new char[end - start];
        getChars(start, end, chars, 0);
        return new String(chars);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public String concat(String other) {
        return other.isEmpty() ? this : Strings.concat(this, other);
    }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count == 0 || isEmpty()) return "";
        String result = Strings.allocate((long) length() * count, Intrinsics.isLatin1(this));
        for (int i = 0; i < count; i++) Strings.put(result, i * length(), this);
        return result;
    }

    public String replace(char from, char to) {
        if (indexOf(from) < 0) return this;
        char[] chars = toCharArray();
        for (int i = 0; i < chars.length; i++) if (chars[i] == from) chars[i] = to;
        return new String(chars);
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String from = target.toString(), to = replacement.toString();
        int found = indexOf(from), done = 0;
        if (found < 0) return this;
        StringBuilder result = new StringBuilder(length());
        while (found >= 0) {
            result.append(this, done, found).append(to);
            done = found + from.length();
            found = found == length() ? -1 : indexOf(from, Math.max(done, found + 1));
        }
        return result.append(this, done, length()).toString();
    }

    public boolean matches(String regex) {
        return Pattern.matches(regex, this);
    }

    public String replaceAll(String regex, String replacement) {
        return Pattern.cached(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.cached(regex).matcher(this).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] splitWithDelimiters(String regex, int limit) {
        return Pattern.cached(regex).splitWithDelimiters(this, limit);
    }

    public String[] split(String regex, int limit) {
        boolean isPlain = regex.length() == 1
            ? ".$|()[{^?*+\\".indexOf(regex.at(0)) < 0
            : regex.length() == 2 &&
            regex.at(0) == '\\' &&
            regex.at(1) < 128 &&
            !Character.isLetterOrDigit(regex.at(1));
        if (!isPlain || isEmpty()) return Pattern.cached(regex).split(this, limit);
        char separator = regex.at(regex.length() - 1);
        int end = length(), count = 1, start = 0;
        while (limit == 0 && end > 0 && at(end - 1) == separator) end--;
        for (int i = 0; i < end; i++) count += Intrinsics.convert(at(i) == separator);
        if (limit > 0) count = Math.min(count, limit);
        String[] parts = new String[end == 0 ? 0 : count];
        for (int i = 0; i < parts.length; i++) {
            int next = i == count - 1 ? end : indexOf(separator, start);
            parts[i] = substring(start, next);
            start = next + 1;
        }
        return parts;
    }

    public static String join(CharSequence separator, CharSequence... parts) {
        return join(separator, Arrays.asList(parts));
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        StringJoiner joiner = new StringJoiner(separator);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }

    public String toLowerCase() {
        return changeCase(false);
    }

    public String toLowerCase(Locale locale) {
        return (hasDotlessI(locale) ? replace('I', 'ı').replace('İ', 'i') : this).toLowerCase();
    }

    public String toUpperCase() {
        return changeCase(true);
    }

    public String toUpperCase(Locale locale) {
        return (hasDotlessI(locale) ? replace('i', 'İ') : this).toUpperCase();
    }

    private String changeCase(boolean toUpper) {
        String result = Intrinsics.newLatin1(length());
        boolean isChanged = false;
        for (int i = 0; i < length(); i++) {
            char unit = at(i);
            if (unit >= 128) return changeUnicodeCase(toUpper);
            boolean changes = Intrinsics.below(unit - (toUpper ? 'a' : 'A'), 26);
            isChanged |= changes;
            Intrinsics.setLatin1(result, i, changes ? unit ^ 0x20 : unit);
        }
        return isChanged ? result : this;
    }

    private String changeUnicodeCase(boolean toUpper) {
        StringBuilder result = new StringBuilder(length());
        for (int i = 0, letter; i < length(); i += Character.charCount(letter)) {
            letter = codePointAt(i);
            boolean isFinalSigma =
                !toUpper &&
                letter == 'Σ' &&
                i > 0 &&
                Character.isLetter(at(i - 1)) &&
                (i + 1 == length() || !Character.isLetter(at(i + 1)));
            result.appendCodePoint(
                isFinalSigma ? 'ς' : toUpper ? Pure.unicodeUpper(letter, 0) : Pure.unicodeLower(letter, 0)
            );
            for (
                int part = 1, more;
                (more = toUpper ? Pure.unicodeUpper(letter, part) : Pure.unicodeLower(letter, part)) != 0;
                part++
            ) result.appendCodePoint(more);
        }
        return result.toString();
    }

    public String trim() {
        int start = 0, end = length();
        while (start < end && at(start) <= ' ') start++;
        while (end > start && at(end - 1) <= ' ') end--;
        return substring(start, end);
    }

    private int indentation() {
        int start = 0;
        while (start < length() && Character.isWhitespace(at(start))) start++;
        return start;
    }

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public String stripLeading() {
        return substring(indentation());
    }

    public String stripTrailing() {
        int end = length();
        while (end > 0 && Character.isWhitespace(at(end - 1))) end--;
        return substring(0, end);
    }

    public boolean isBlank() {
        return indentation() == length();
    }

    private List<String> splitLines() {
        List<String> lines = new ArrayList<>();
        for (int start = 0, end = 0; start < length(); start = end += startsWith("\r\n", end) ? 2 : 1) {
            while (end < length() && at(end) != '\n' && at(end) != '\r') end++;
            lines.add(substring(start, end));
        }
        return lines;
    }

    public Stream<String> lines() {
        return splitLines().stream();
    }

    public String indent(int change) {
        StringBuilder result = new StringBuilder();
        for (String line : splitLines()) result
            .repeat(' ', Math.max(change, 0))
            .append(line, change < 0 ? (int) Math.min(-(long) change, line.indentation()) : 0, line.length())
            .append('\n');
        return result.toString();
    }

    public String stripIndent() {
        List<String> lines = splitLines();
        if (isEmpty() || endsWith("\n") || endsWith("\r")) lines.add("");
        int shared = lines.getLast().indentation();
        for (String line : lines) if (!line.isBlank()) shared = Math.min(shared, line.indentation());
        int removed = shared;
        lines.replaceAll(line -> line.isBlank() ? "" : line.substring(removed).stripTrailing());
        return join("\n", lines);
    }

    public String translateEscapes() {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < length();) {
            char unit = at(i++);
            if (unit != '\\') {
                result.append(unit);
                continue;
            }
            unit = i < length() ? at(i++) : 0;
            int simple = "btnfrs\"'\\".indexOf(unit), value = unit - '0';
            if (simple >= 0) result.append("\b\t\n\f\r \"'\\".at(simple));
            else if (Intrinsics.below(value, 8)) {
                for (
                    int end = Math.min(length(), i + (value < 4 ? 2 : 1));
                    i < end && Intrinsics.below(at(i) - '0', 8);
                ) value = value * 8 + at(i++) - '0';
                result.append((char) value);
            } else if (unit != '\n') throw new IllegalArgumentException("Invalid escape sequence: \\" + unit);
        }
        return result.toString();
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    @Override
    public String toString() {
        return this;
    }

    private static final class Pool {

        static final Map<String, String> STRINGS = new HashMap<>();

        static {
            for (String literal : Intrinsics.literals()) STRINGS.put(literal, literal);
        }
    }

    public String intern() {
        synchronized (Pool.STRINGS) {
            return Pool.STRINGS.computeIfAbsent(this, string -> string);
        }
    }

    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return new Formatter(locale).format(format, arguments).toString();
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    public static String valueOf(Object value) {
        return value == null ? "null" : value.toString();
    }

    public static String valueOf(char[] chars) {
        return new String(chars);
    }

    public static String valueOf(char[] chars, int start, int count) {
        return new String(chars, start, count);
    }

    public static String copyValueOf(char[] chars) {
        return new String(chars);
    }

    public static String copyValueOf(char[] chars, int start, int count) {
        return new String(chars, start, count);
    }

    public static String valueOf(char unit) {
        String result = Strings.allocate(1, unit <= 0xff);
        if (unit <= 0xff) Intrinsics.setLatin1(result, 0, unit);
        else Intrinsics.setUtf16(result, 0, unit);
        return result;
    }

    // repeat for boolean int long float double
    public static String valueOf($prim$ value) {
        return $Box$.toString(value);
    }

    // end repeat

    @Deprecated
    public String(byte[] bytes, int high, int start, int count) {
        char[] chars = new char[count];
        for (int i = 0; i < count; i++) chars[i] = (char) ((high << 8) | (bytes[start + i] & 0xff));
        this(chars);
    }

    private static boolean hasDotlessI(Locale locale) {
        return locale.getLanguage().equals("tr") || locale.getLanguage().equals("az");
    }
}
