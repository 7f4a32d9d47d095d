package java.time;

import ark.internal.TimeConversions;
import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.Comparator;
import java.util.List;

public final class OffsetDateTime
    implements Temporal, Comparable<OffsetDateTime>, Serializable, TimeConversions.Convertible {

    public static OffsetDateTime of(LocalDateTime local, ZoneOffset offset) {
        return new OffsetDateTime(local, offset, offset);
    }

    public static OffsetDateTime of(LocalDate date, LocalTime time, ZoneOffset offset) {
        return of(date.atTime(time), offset);
    }

    public static OffsetDateTime of(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int nano,
        ZoneOffset offset
    ) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), offset);
    }

    public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) {
        return of(LocalDateTime.ofInstant(instant, zone), zone.getRules().getOffset(instant));
    }

    public static OffsetDateTime from(TemporalAccessor temporal) {
        return ofInstant(Instant.from(temporal), ZoneId.from(temporal));
    }

    public static OffsetDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME);
    }

    public static Comparator<OffsetDateTime> timeLineOrder() {
        return Comparator.comparing(OffsetDateTime::toInstant);
    }

    public OffsetDateTime withOffsetSameInstant(ZoneOffset other) {
        return ofInstant(toInstant(), other);
    }

    public ZonedDateTime atZoneSameInstant(ZoneId other) {
        return toInstant().atZone(other);
    }

    public ZonedDateTime toZonedDateTime() {
        return atZoneSameInstant(offset);
    }

    // include ZonedMethods

    public OffsetDateTime withOffsetSameLocal(ZoneOffset other) {
        return of(local, other);
    }

    public ZonedDateTime atZoneSimilarLocal(ZoneId other) {
        return ZonedDateTime.ofLocal(local, other, offset);
    }

    public OffsetTime toOffsetTime() {
        return OffsetTime.from(this);
    }
}
