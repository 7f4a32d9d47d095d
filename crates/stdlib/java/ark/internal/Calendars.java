package ark.internal;

import java.time.DateTimeException;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the date and time classes share. */
public final class Calendars {

    public static final long SECOND = 1_000_000_000, DAY = 86_400 * SECOND;

    private Calendars() {}

    public static String camelCase(String constant) {
        return Stream.of(constant.split("_"))
            .map(word -> word.charAt(0) + word.substring(1).toLowerCase())
            .collect(Collectors.joining());
    }

    /** A field that the type does not hold itself. */
    public static long derived(TemporalAccessor temporal, TemporalField field) {
        if (field instanceof ChronoField) throw unsupported(field);
        return field.getFrom(temporal);
    }

    public static RuntimeException unsupported(Object what) {
        return new UnsupportedTemporalTypeException(
            "Unsupported " + (what instanceof TemporalUnit ? "unit: " : "field: ") + what
        );
    }

    public static void require(TemporalAccessor temporal, ChronoField field, String type) {
        if (!temporal.isSupported(field)) throw new DateTimeException(
            "Unable to obtain " +
            type +
            " from TemporalAccessor: " +
            temporal +
            " of type " +
            temporal.getClass().getName()
        );
    }

    /** A point and three, six or nine digits, or nothing. */
    public static String fraction(int nanoseconds) {
        return nanoseconds == 0
            ? ""
            : "." +
            Strings.padded(nanoseconds, 9).substring(
                0,
                nanoseconds % 1_000_000 == 0 ? 3 : nanoseconds % 1_000 == 0 ? 6 : 9
            );
    }

    public static String year(int year) {
        return (year > 9999 ? "+" : "") + Strings.padded(year, 4);
    }
}
