package ark.internal;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.UnknownFormatConversionException;

/** The {@code %t} conversions of {@code Formatter}. */
public final class TimeConversions {

    private static final String LETTERS = "HIklMSLNpzZBbhAaYyjmdeRTrDFc";
    private static final String PATTERNS =
        "HH|hh|H|h|mm|ss|SSS|SSSSSSSSS|a|xx|z|MMMM|MMM|MMM|EEEE|EEE|uuuu|uu|DDD|MM|dd|d|HH:mm|HH:mm:ss|hh:mm:ss a|MM/dd/uu|uuuu-MM-dd|EEE MMM dd HH:mm:ss z uuuu";

    private TimeConversions() {}

    public static String format(TemporalAccessor time, char letter) {
        return ((Convertible) time).convert(letter);
    }

    /** Implemented by the date and time classes, so that a program without them carries none of this. */
    public interface Convertible extends TemporalAccessor {
        default String convert(char letter) {
            if (letter == 's') return Long.toString(Instant.from(this).getEpochSecond());
            if (letter == 'Q') return Long.toString(Instant.from(this).toEpochMilli());
            if (letter == 'C') return Strings.padded(get(ChronoField.YEAR) / 100, 2);
            if (LETTERS.indexOf(letter) < 0) throw new UnknownFormatConversionException(
                "Conversion = 't" + letter + "'"
            );
            String text = DateTimeFormatter.ofPattern(PATTERNS.split("\\|")[LETTERS.indexOf(letter)]).format(this);
            return letter == 'p' ? text.toLowerCase() : text;
        }
    }

    /** {@code Date} and {@code Calendar}. */
    public interface Legacy {
        TemporalAccessor zoned();
    }
}
