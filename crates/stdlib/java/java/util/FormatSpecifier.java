package java.util;

import ark.internal.Digits;
import ark.internal.Strings;
import ark.internal.TimeConversions;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.temporal.TemporalAccessor;

/** One {@code %…} of a format string. */
final class FormatSpecifier {

    private static final String NUMBER_FLAGS = "+ 0,(";
    private final String source;
    private final Locale locale;
    int end, position;
    private int flags, width, precision = -1;
    private final char conversion;
    private final boolean isUpperCase;

    FormatSpecifier(String source, int start, Locale locale) {
        this.source = source;
        this.locale = locale;
        end = start + 1;
        position = number();
        if (position > 0 && peek() == '$') end++;
        else {
            position = 0;
            end = start + 1;
        }
        for (; bitOf(peek()) != 0; end++) flags |= bitOf(peek());
        width = number();
        if (peek() == '.') {
            end++;
            if ((precision = number()) < 0) throw unknown('.');
        }
        char letter = peek();
        if ("bBhHsScCdoxXeEfgGaAtT%n".indexOf(letter) < 0) throw unknown(letter == 0 ? '%' : letter);
        isUpperCase = letter >= 'A' && letter <= 'Z';
        conversion = (char) (letter | 0x20);
        end += conversion == 't' ? 2 : 1;
        if (width < 0 && (has('-') || has('0'))) throw new MissingFormatWidthException(source.substring(start, end));
        if (precision >= 0 && "cdoxt".indexOf(conversion) >= 0) throw new IllegalFormatPrecisionException(
            Integer.toString(precision)
        );
        if ((has('-') && has('0')) || (has('+') && has(' '))) throw new IllegalFormatFlagsException(
            "Flags = '" + (has('-') ? "-0" : "+ ") + "'"
        );
        for (int i = 0; flags != 0 && i < NUMBER_FLAGS.length(); i++) if (
            has(NUMBER_FLAGS.charAt(i)) && "bhsct".indexOf(conversion) >= 0
        ) throw new FormatFlagsConversionMismatchException(
            "Conversion = " + conversion + ", Flags = " + NUMBER_FLAGS.charAt(i)
        );
    }

    private static RuntimeException unknown(char letter) {
        return new UnknownFormatConversionException("Conversion = '" + letter + "'");
    }

    private char peek() {
        return end < source.length() ? source.charAt(end) : 0;
    }

    private int number() {
        int value = -1;
        for (; peek() >= '0' && peek() <= '9'; end++) value = Math.max(value, 0) * 10 + peek() - '0';
        return value;
    }

    boolean has(char flag) {
        return (flags & bitOf(flag)) != 0;
    }

    /** Zero for what is no flag. */
    private static int bitOf(char flag) {
        boolean isFlag = flag == '-' || flag == '#' || flag == '+' || flag == ' ' || flag == '0' || flag == ',' || flag == '(' || flag == '<';
        return isFlag ? 1 << (flag - ' ') : 0;
    }

    boolean takesArgument() {
        return conversion != '%' && conversion != 'n';
    }

    private RuntimeException mismatch(Object value) {
        return new IllegalFormatConversionException(conversion, value.getClass());
    }

    String format(Object value) {
        if (conversion == 's' && value instanceof Formattable custom) {
            Formatter formatter = new Formatter(locale);
            custom.formatTo(
                formatter,
                (has('-') ? 1 : 0) | (isUpperCase ? 2 : 0) | (has('#') ? 4 : 0),
                width,
                precision
            );
            return formatter.toString();
        }
        String text =
            switch (conversion) {
                case 'n' -> "\n";
                case '%' -> "%";
                case 'b' -> truncate(String.valueOf(value instanceof Boolean truth ? truth : value != null));
                default -> value == null ? truncate("null") : convert(value);
            };
        if (isUpperCase) text = text.toUpperCase();
        String padding = " ".repeat(Math.max(width - text.length(), 0));
        return has('-') ? text.concat(padding) : padding.isEmpty() ? text : padding + text;
    }

    private String truncate(String text) {
        return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
    }

    private String convert(Object value) {
        return switch (conversion) {
            case 's' -> truncate(String.valueOf(value.toString()));
            case 'h' -> truncate(Integer.toHexString(value.hashCode()));
            case 'c' -> value instanceof Character ? value.toString() : Character.toString((int) whole(value));
            case 'd', 'o', 'x' -> integer(value);
            case 't' -> {
                if (value instanceof TimeConversions.Legacy date) value = date.zoned();
                if (value instanceof TemporalAccessor time) yield TimeConversions.format(time, source.charAt(end - 1));
                throw mismatch(value);
            }
            default -> floating(value);
        };
    }

    private long whole(Object value) {
        if (
            value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte
        ) return ((Number) value).longValue();
        throw mismatch(value);
    }

    private String integer(Object value) {
        int radix = conversion == 'd' ? 10 : conversion == 'o' ? 8 : 16;
        String prefix = !has('#') ? "" : radix == 8 ? "0" : "0x";
        if (value instanceof BigInteger big) return signed(
            big.signum() < 0,
            prefix,
            grouped(big.abs().toString(radix))
        );
        long number = whole(value), mask = value instanceof Long
            ? -1
            : value instanceof Integer ? 0xffffffffL : value instanceof Short ? 0xffff : 0xff;
        if (radix != 10) return signed(false, prefix, Long.toUnsignedString(number & mask, radix));
        return signed(number < 0, "", grouped(Long.toString(number).substring(number < 0 ? 1 : 0)));
    }

    private String grouped(String digits) {
        if (!has(',')) return digits;
        StringBuilder text = new StringBuilder(digits);
        for (int i = digits.length() - 3; i > 0; i -= 3) text.insert(i, locale.separators().charAt(1));
        return text.toString();
    }

    private String signed(boolean isNegative, String prefix, String magnitude) {
        if (flags == 0 && !isNegative) return magnitude;
        String before = (isNegative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "") + prefix, after =
            magnitude + (isNegative && has('(') ? ")" : "");
        return (
            before +
            (has('0') && !magnitude.equals("Infinity")
                    ? "0".repeat(Math.max(width - before.length() - after.length(), 0))
                    : "") +
            after
        );
    }

    private String floating(Object value) {
        if (value instanceof BigDecimal big) return signed(
            big.signum() < 0,
            "",
            decimal(new Digits(big.unscaledValue().abs().toString(), big.precision() - big.scale()))
        );
        if (!(value instanceof Double || value instanceof Float)) throw mismatch(value);
        double number = ((Number) value).doubleValue();
        if (number != number) return "NaN";
        String magnitude = Double.isInfinite(number)
            ? "Infinity"
            : conversion == 'a' ? Double.toHexString(Math.abs(number)) : decimal(Digits.of(number));
        return signed(Double.doubleToRawLongBits(number) < 0, "", magnitude);
    }

    private String decimal(Digits exact) {
        int places = precision < 0 ? 6 : precision;
        if (conversion == 'f') return fixed(exact.round(exact.point + places), places);
        int count = conversion == 'e' ? places + 1 : Math.max(places, 1);
        Digits rounded = exact.round(count);
        if (conversion == 'g' && rounded.point > -4 && rounded.point <= count) return fixed(
            rounded,
            count - rounded.point
        );
        int exponent = rounded.point - 1;
        return (
            fixed(new Digits(rounded.digits, 1), count - 1) + (exponent < 0 ? "e" : "e+") + Strings.padded(exponent, 2)
        );
    }

    private String fixed(Digits number, int places) {
        return (
            grouped(number.whole()) +
            (places > 0 || has('#')
                    ? locale.separators().charAt(0) + number.slice(number.point, number.point + places)
                    : "")
        );
    }
}
