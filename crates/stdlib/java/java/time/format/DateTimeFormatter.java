package java.time.format;

import ark.internal.Calendars;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class DateTimeFormatter {

    public static final DateTimeFormatter ISO_LOCAL_DATE = iso(builder().appendPattern("uuuu-MM-dd")), ISO_DATE = iso(
        builder().append(ISO_LOCAL_DATE).appendPattern("[XXX]")
    ), BASIC_ISO_DATE = iso(builder().appendPattern("uuuuMMdd[XX]")), ISO_ORDINAL_DATE = iso(
        builder().appendPattern("uuuu-DDD[XXX]")
    );
    public static final DateTimeFormatter ISO_LOCAL_TIME = iso(
        builder().appendPattern("HH:mm[:ss").appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
    ), ISO_TIME = iso(builder().append(ISO_LOCAL_TIME).appendPattern("[XXX]"));
    public static final DateTimeFormatter ISO_LOCAL_DATE_TIME = iso(
        builder().append(ISO_LOCAL_DATE).appendLiteral('T').append(ISO_LOCAL_TIME)
    ), ISO_OFFSET_DATE_TIME = iso(builder().append(ISO_LOCAL_DATE_TIME).appendPattern("XXX"));
    public static final DateTimeFormatter ISO_ZONED_DATE_TIME = iso(
        builder()
            .append(ISO_OFFSET_DATE_TIME)
            .optionalStart()
            .appendLiteral('[')
            .appendZoneRegionId()
            .appendLiteral(']')
    );
    public static final DateTimeFormatter ISO_DATE_TIME = iso(
        builder().append(ISO_LOCAL_DATE_TIME).appendPattern("[XXX['['").appendZoneRegionId().appendLiteral(']')
    );
    public static final DateTimeFormatter ISO_INSTANT = iso(builder().appendInstant());
    public static final DateTimeFormatter ISO_WEEK_DATE = iso(
        builder()
            .appendValue(IsoFields.WEEK_BASED_YEAR, 4)
            .appendLiteral("-W")
            .appendValue(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2)
            .appendLiteral('-')
            .appendValue(ChronoField.DAY_OF_WEEK, 1)
            .appendPattern("[XXX]")
    );
    public static final DateTimeFormatter RFC_1123_DATE_TIME = builder()
        .appendPattern("[EEE, ]d MMM uuuu HH:mm[:ss] ")
        .appendOffset("+HHMM", "GMT")
        .toFormatter(Locale.US);
    final DateTimeFormatterBuilder.Part whole;
    private final ResolverStyle style;
    private final ZoneId zone;

    private static DateTimeFormatterBuilder builder() {
        return new DateTimeFormatterBuilder();
    }

    private static DateTimeFormatter iso(DateTimeFormatterBuilder builder) {
        return builder.toFormatter().withResolverStyle(ResolverStyle.STRICT);
    }

    public static DateTimeFormatter ofPattern(String pattern) {
        return builder().appendPattern(pattern).toFormatter();
    }

    public static DateTimeFormatter ofPattern(String pattern, Locale locale) {
        return builder().appendPattern(pattern).toFormatter(locale);
    }

    public DateTimeFormatter withLocale(Locale other) {
        return new DateTimeFormatter(whole, style, zone, other);
    }

    public DateTimeFormatter withZone(ZoneId other) {
        return new DateTimeFormatter(whole, style, other, locale);
    }

    public DateTimeFormatter withResolverStyle(ResolverStyle other) {
        return new DateTimeFormatter(whole, other, zone, locale);
    }

    public String format(TemporalAccessor temporal) {
        return whole
            .print()
            .apply(
                zone != null && temporal.isSupported(ChronoField.INSTANT_SECONDS)
                    ? Instant.from(temporal).atZone(zone)
                    : temporal,
                locale
            );
    }

    public TemporalAccessor parse(CharSequence text) {
        return parse(text, parsed -> parsed);
    }

    public <T> T parse(CharSequence text, TemporalQuery<T> query) {
        Parsed parsed = new Parsed(text.toString(), zone, locale);
        String failure = "Text '" + text + "' could not be parsed";
        if (!whole.read().test(parsed)) throw new DateTimeParseException(
            failure + " at index " + parsed.position,
            text,
            parsed.position
        );
        if (parsed.position < text.length()) throw new DateTimeParseException(
            failure + ", unparsed text found at index " + parsed.position,
            text,
            parsed.position
        );
        try {
            parsed.resolve(style);
            return query.queryFrom(parsed);
        } catch (DateTimeException e) {
            throw new DateTimeParseException(failure + ": " + e.getMessage(), text, 0, e);
        }
    }

    /** For the library: the state of parsing, and then its result. */
    public static final class Parsed implements TemporalAccessor {

        final String text;
        final Locale locale;
        int position;
        boolean ignoresCase;
        Map<TemporalField, Long> fields = new HashMap<>();
        ZoneId zone;
        private TemporalAccessor resolved;

        Parsed(String text, ZoneId zone, Locale locale) {
            this.locale = locale;
            this.text = text;
            this.zone = zone;
        }

        public ZoneId zone() {
            return zone;
        }

        boolean eat(String expected) {
            boolean found = text.regionMatches(ignoresCase, position, expected, 0, expected.length());
            if (found) position += expected.length();
            return found;
        }

        String eatMatch(String regex) {
            Matcher matcher = Pattern.compile(regex).matcher(text).region(position, text.length());
            return matcher.lookingAt() && eat(matcher.group()) ? matcher.group() : null;
        }

        boolean set(TemporalField field, long value) {
            return fields.computeIfAbsent(field, unused -> value) == value;
        }

        private int field(ChronoField field) {
            return field.checkValidIntValue(fields.getOrDefault(field, 0L));
        }

        private LocalDate date(ResolverStyle style) {
            if (style != ResolverStyle.STRICT && fields.containsKey(ChronoField.YEAR_OF_ERA)) set(
                ChronoField.YEAR,
                fields.get(ChronoField.YEAR_OF_ERA)
            );
            if (!fields.containsKey(ChronoField.YEAR)) return null;
            if (fields.containsKey(ChronoField.DAY_OF_YEAR)) return LocalDate.ofYearDay(
                field(ChronoField.YEAR),
                field(ChronoField.DAY_OF_YEAR)
            );
            if (
                !fields.containsKey(ChronoField.MONTH_OF_YEAR) || !fields.containsKey(ChronoField.DAY_OF_MONTH)
            ) return null;
            YearMonth month = YearMonth.of(field(ChronoField.YEAR), field(ChronoField.MONTH_OF_YEAR));
            if (style == ResolverStyle.LENIENT) return month
                .atDay(1)
                .plusDays(fields.get(ChronoField.DAY_OF_MONTH) - 1);
            return month.atDay(
                Math.min(field(ChronoField.DAY_OF_MONTH), style == ResolverStyle.SMART ? month.lengthOfMonth() : 31)
            );
        }

        private LocalTime time() {
            if (fields.containsKey(ChronoField.CLOCK_HOUR_OF_DAY)) set(
                ChronoField.HOUR_OF_DAY,
                field(ChronoField.CLOCK_HOUR_OF_DAY) % 24
            );
            if (fields.containsKey(ChronoField.AMPM_OF_DAY)) set(
                ChronoField.HOUR_OF_DAY,
                12 * field(ChronoField.AMPM_OF_DAY) +
                (fields.containsKey(ChronoField.CLOCK_HOUR_OF_AMPM)
                        ? field(ChronoField.CLOCK_HOUR_OF_AMPM) % 12
                        : field(ChronoField.HOUR_OF_AMPM))
            );
            return !fields.containsKey(ChronoField.HOUR_OF_DAY)
                ? null
                : LocalTime.of(
                    field(ChronoField.HOUR_OF_DAY),
                    field(ChronoField.MINUTE_OF_HOUR),
                    field(ChronoField.SECOND_OF_MINUTE),
                    field(ChronoField.NANO_OF_SECOND)
                );
        }

        void resolve(ResolverStyle style) {
            LocalDate date = date(style);
            boolean endsDay =
                style != ResolverStyle.STRICT &&
                fields.getOrDefault(ChronoField.MINUTE_OF_HOUR, 0L) == 0 &&
                fields.replace(ChronoField.HOUR_OF_DAY, 24L, 0L);
            if (endsDay && date != null) date = date.plusDays(1);
            LocalTime time = time();
            ZoneId place = fields.containsKey(ChronoField.OFFSET_SECONDS)
                ? ZoneOffset.ofTotalSeconds(field(ChronoField.OFFSET_SECONDS))
                : zone;
            if (
                date != null && !set(ChronoField.DAY_OF_WEEK, date.getLong(ChronoField.DAY_OF_WEEK))
            ) throw new DateTimeException("Conflict found: Field DayOfWeek differs from the date " + date);
            resolved = date == null
                ? time
                : time == null ? date : place == null ? date.atTime(time) : date.atTime(time).atZone(place);
        }

        @Override
        public boolean isSupported(TemporalField field) {
            return fields.containsKey(field) || (resolved != null && resolved.isSupported(field));
        }

        @Override
        public long getLong(TemporalField field) {
            return resolved != null && resolved.isSupported(field)
                ? resolved.getLong(field)
                : fields.containsKey(field) ? fields.get(field) : Calendars.derived(this, field);
        }

        @Override
        public String toString() {
            return "{},ISO resolved to " + resolved;
        }
    }

    public static final DateTimeFormatter ISO_OFFSET_DATE = iso(builder().append(ISO_LOCAL_DATE).appendOffsetId());

    private final Locale locale;

    DateTimeFormatter(DateTimeFormatterBuilder.Part whole, ResolverStyle style, ZoneId zone, Locale locale) {
        this.whole = whole;
        this.style = style;
        this.zone = zone;
        this.locale = locale;
    }

    public static DateTimeFormatter ofLocalizedDate(FormatStyle style) {
        return ofLocalizedDateTime(style, null);
    }

    public static DateTimeFormatter ofLocalizedTime(FormatStyle style) {
        return ofLocalizedDateTime(null, style);
    }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle style) {
        return ofLocalizedDateTime(style, style);
    }

    public static DateTimeFormatter ofLocalizedDateTime(FormatStyle date, FormatStyle time) {
        return builder().appendLocalized(date, time).toFormatter();
    }

    public DateTimeFormatter localizedBy(Locale other) {
        return withLocale(other);
    }

    public Locale getLocale() {
        return locale;
    }

    public ZoneId getZone() {
        return zone;
    }

    public ResolverStyle getResolverStyle() {
        return style;
    }

    public TemporalAccessor parseBest(CharSequence text, TemporalQuery<?>... queries) {
        return parse(text, parsed -> {
            for (TemporalQuery<?> query : queries) {
                try {
                    return (TemporalAccessor) query.queryFrom(parsed);
                } catch (DateTimeException e) {
                    continue;
                }
            }
            throw new DateTimeException("Unable to convert parsed text using any of the specified queries");
        });
    }

    public void formatTo(TemporalAccessor temporal, Appendable target) {
        try {
            target.append(format(temporal));
        } catch (IOException e) {
            throw new DateTimeException(e.getMessage(), e);
        }
    }
}
