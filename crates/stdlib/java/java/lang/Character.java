package java.lang;

import ark.internal.Intrinsics;
import ark.internal.Pure;
import java.io.Serializable;
import java.util.Objects;

public final class Character implements Serializable, Comparable<Character> {

    public static final int MIN_RADIX = 2, MAX_RADIX = 36, SIZE = 16, BYTES = 2;
    public static final int MIN_CODE_POINT = 0, MIN_SUPPLEMENTARY_CODE_POINT = 0x10000, MAX_CODE_POINT = 0x10ffff;
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff, MIN_SURROGATE = 0xd800, MAX_SURROGATE = 0xdfff;
    public static final char MIN_HIGH_SURROGATE = 0xd800, MAX_HIGH_SURROGATE = 0xdbff, MIN_LOW_SURROGATE =
        0xdc00, MAX_LOW_SURROGATE = 0xdfff;
    public static final byte UNASSIGNED = 0, UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2, TITLECASE_LETTER =
        3, MODIFIER_LETTER = 4, OTHER_LETTER = 5, NON_SPACING_MARK = 6, ENCLOSING_MARK = 7, COMBINING_SPACING_MARK =
        8, DECIMAL_DIGIT_NUMBER = 9, LETTER_NUMBER = 10, OTHER_NUMBER = 11, SPACE_SEPARATOR = 12, LINE_SEPARATOR =
        13, PARAGRAPH_SEPARATOR = 14, CONTROL = 15, FORMAT = 16, PRIVATE_USE = 18, SURROGATE = 19, DASH_PUNCTUATION =
        20, START_PUNCTUATION = 21, END_PUNCTUATION = 22, CONNECTOR_PUNCTUATION = 23, OTHER_PUNCTUATION =
        24, MATH_SYMBOL = 25, CURRENCY_SYMBOL = 26, MODIFIER_SYMBOL = 27, OTHER_SYMBOL = 28, INITIAL_QUOTE_PUNCTUATION =
        29, FINAL_QUOTE_PUNCTUATION = 30;
    public static final Class<Character> TYPE = char.class;
    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char value) {
        Intrinsics.wraps();
        return value < 128 ? Intrinsics.boxes(Character.class)[value] : new Character(value);
    }

    public char charValue() {
        return value;
    }

    @Override
    public int compareTo(Character other) {
        return value - other.value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Character box && value == box.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }

    public static int compare(char left, char right) {
        return left - right;
    }

    public static int hashCode(char value) {
        return value;
    }

    public static String toString(char value) {
        return String.valueOf(value);
    }

    public static String toString(int codePoint) {
        return new String(toChars(codePoint));
    }

    public static char reverseBytes(char value) {
        return (char) Short.reverseBytes((short) value);
    }

    private static boolean isIn(int codePoint, int first, int last) {
        return Intrinsics.below(codePoint - first, last - first + 1);
    }

    // repeat for char int
    public static int getType($prim$ letter) {
        return Pure.unicodeCategory(letter);
    }

    public static boolean isDefined($prim$ letter) {
        return getType(letter) != UNASSIGNED;
    }

    public static boolean isDigit($prim$ letter) {
        return letter < 128 ? isIn(letter, '0', '9') : getType(letter) == DECIMAL_DIGIT_NUMBER;
    }

    public static boolean isLetter($prim$ letter) {
        return letter < 128 ? isIn(letter | 0x20, 'a', 'z') : isIn(getType(letter), UPPERCASE_LETTER, OTHER_LETTER);
    }

    public static boolean isLetterOrDigit($prim$ letter) {
        return isLetter(letter) || isDigit(letter);
    }

    public static boolean isUpperCase($prim$ letter) {
        return letter < 128 ? isIn(letter, 'A', 'Z') : getType(letter) == UPPERCASE_LETTER;
    }

    public static boolean isLowerCase($prim$ letter) {
        return letter < 128
            ? isIn(letter, 'a', 'z')
            : getType(letter) == LOWERCASE_LETTER || letter == 'ª' || letter == 'º';
    }

    public static boolean isTitleCase($prim$ letter) {
        return getType(letter) == TITLECASE_LETTER;
    }

    public static boolean isSpaceChar($prim$ letter) {
        return letter == 0xa0 || letter == 0x2007 || letter == 0x202f || (letter >= ' ' && isWhitespace(letter));
    }

    public static boolean isWhitespace($prim$ letter) {
        if (letter < 0x1680) return isIn(letter, '\t', '\r') || isIn(letter, 0x1c, ' ');
        return (
            letter == 0x1680 ||
            (isIn(letter, 0x2000, 0x200a) && letter != 0x2007) ||
            isIn(letter, 0x2028, 0x2029) ||
            letter == 0x205f ||
            letter == 0x3000
        );
    }

    public static boolean isISOControl($prim$ letter) {
        return isIn(letter, 0, 0x1f) || isIn(letter, 0x7f, 0x9f);
    }

    public static boolean isJavaIdentifierStart($prim$ letter) {
        return isAlphabetic(letter) || getType(letter) == CURRENCY_SYMBOL || getType(letter) == CONNECTOR_PUNCTUATION;
    }

    public static boolean isJavaIdentifierPart($prim$ letter) {
        return (
            isJavaIdentifierStart(letter) ||
            isIn(getType(letter), NON_SPACING_MARK, DECIMAL_DIGIT_NUMBER) ||
            getType(letter) == FORMAT ||
            (isISOControl(letter) && !isWhitespace(letter))
        );
    }

    public static $prim$ toUpperCase($prim$ letter) {
        if (letter < 128) return isIn(letter, 'a', 'z') ? ($prim$) (letter - 0x20) : letter;
        return Pure.unicodeUpper(letter, 1) == 0 ? ($prim$) Pure.unicodeUpper(letter, 0) : letter;
    }

    public static $prim$ toLowerCase($prim$ letter) {
        return ($prim$) (letter >= 128
                ? Pure.unicodeLower(letter, 0)
                : isIn(letter, 'A', 'Z') ? letter + 0x20 : letter);
    }

    public static $prim$ toTitleCase($prim$ letter) {
        return toUpperCase(letter);
    }

    public static int digit($prim$ letter, int radix) {
        int value = getNumericValue(letter);
        return value < radix && isIn(radix, MIN_RADIX, MAX_RADIX) ? value : -1;
    }

    public static int getNumericValue($prim$ letter) {
        return isIn(letter, '0', '9')
            ? letter - '0'
            : isIn(letter | 0x20, 'a', 'z') ? (letter | 0x20) - 'a' + 10 : letter < 128 ? -1 : unicodeDigit(letter);
    }

    // end repeat

    /** Unicode lays decimal digits out in runs of ten, from zero. */
    private static int unicodeDigit(int letter) {
        int before = -1;
        while (isDigit(letter - before - 1)) before++;
        return before % 10;
    }

    public static boolean isAlphabetic(int letter) {
        return isLetter(letter) || (letter >= 128 && getType(letter) == LETTER_NUMBER);
    }

    public static char forDigit(int digit, int radix) {
        return (char) (!Intrinsics.below(digit, radix) || !isIn(radix, MIN_RADIX, MAX_RADIX)
                ? 0
                : digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isValidCodePoint(int codePoint) {
        return isIn(codePoint, 0, MAX_CODE_POINT);
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return codePoint >>> 16 == 0;
    }

    public static boolean isSupplementaryCodePoint(int codePoint) {
        return isIn(codePoint, MIN_SUPPLEMENTARY_CODE_POINT, MAX_CODE_POINT);
    }

    public static boolean isSurrogate(char unit) {
        return isIn(unit, MIN_SURROGATE, MAX_SURROGATE);
    }

    public static boolean isHighSurrogate(char unit) {
        return isIn(unit, MIN_HIGH_SURROGATE, MAX_HIGH_SURROGATE);
    }

    public static boolean isLowSurrogate(char unit) {
        return isIn(unit, MIN_LOW_SURROGATE, MAX_LOW_SURROGATE);
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static int charCount(int codePoint) {
        return codePoint >= MIN_SUPPLEMENTARY_CODE_POINT ? 2 : 1;
    }

    public static int toCodePoint(char high, char low) {
        return ((high - MIN_HIGH_SURROGATE) << 10) + low - MIN_LOW_SURROGATE + MIN_SUPPLEMENTARY_CODE_POINT;
    }

    public static char highSurrogate(int codePoint) {
        return (char) (((codePoint - MIN_SUPPLEMENTARY_CODE_POINT) >>> 10) + MIN_HIGH_SURROGATE);
    }

    public static char lowSurrogate(int codePoint) {
        return (char) ((codePoint & 0x3ff) + MIN_LOW_SURROGATE);
    }

    public static char[] toChars(int codePoint) {
        if (!isValidCodePoint(codePoint)) throw new IllegalArgumentException(
            "Not a valid Unicode code point: 0x" + Integer.toHexString(codePoint).toUpperCase()
        );
        return isBmpCodePoint(codePoint)
            ? new char[] { (char) codePoint }
            : new char[] { highSurrogate(codePoint), lowSurrogate(codePoint) };
    }

    public static int codePointAt(CharSequence text, int index) {
        char unit = text.charAt(index);
        return isHighSurrogate(unit) && index + 1 < text.length() && isLowSurrogate(text.charAt(index + 1))
            ? toCodePoint(unit, text.charAt(index + 1))
            : unit;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char unit = text.charAt(index - 1);
        return index > 1 && isSurrogatePair(text.charAt(index - 2), unit)
            ? toCodePoint(text.charAt(index - 2), unit)
            : unit;
    }

    public static int codePointCount(CharSequence text, int start, int end) {
        Objects.checkFromToIndex(start, end, text.length());
        int count = 0;
        for (int i = start; i < end; i += charCount(codePointAt(text, i))) count++;
        return count;
    }

    public static int offsetByCodePoints(CharSequence text, int index, int count) {
        for (; count > 0; count--) index += charCount(codePointAt(text, index));
        for (; count < 0; count++) index -= charCount(codePointBefore(text, index));
        return index;
    }

    public static int codePointAt(char[] chars, int index) {
        return codePointAt(chars, index, chars.length);
    }

    public static int codePointAt(char[] chars, int index, int limit) {
        return codePointAt(new String(chars, index, Math.min(limit - index, 2)), 0);
    }

    public static int toChars(int codePoint, char[] target, int index) {
        System.arraycopy(toChars(codePoint), 0, target, index, charCount(codePoint));
        return charCount(codePoint);
    }

    public static boolean isUnicodeIdentifierStart(int codePoint) {
        return isLetter(codePoint) || getType(codePoint) == LETTER_NUMBER;
    }

    public static boolean isUnicodeIdentifierStart(char unit) {
        return isUnicodeIdentifierStart((int) unit);
    }

    public static boolean isUnicodeIdentifierPart(int codePoint) {
        return isJavaIdentifierPart(codePoint) && getType(codePoint) != CURRENCY_SYMBOL;
    }

    public static boolean isUnicodeIdentifierPart(char unit) {
        return isUnicodeIdentifierPart((int) unit);
    }
}
