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
import java.util.List;

public final class ZonedDateTime
    implements Temporal, Comparable<ZonedDateTime>, Serializable, TimeConversions.Convertible {

    public static ZonedDateTime of(LocalDateTime local, ZoneId zone) {
        return resolve(local, zone, null);
    }

    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) {
        return of(date.atTime(time), zone);
    }

    public static ZonedDateTime of(
        int year,
        int month,
        int day,
        int hour,
        int minute,
        int second,
        int nano,
        ZoneId zone
    ) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
    }

    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
        return new ZonedDateTime(LocalDateTime.ofInstant(instant, zone), zone.getRules().getOffset(instant), zone);
    }

    public static ZonedDateTime from(TemporalAccessor temporal) {
        return ofInstant(Instant.from(temporal), ZoneId.from(temporal));
    }

    public static ZonedDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME);
    }

    public ZoneId getZone() {
        return zone;
    }

    public OffsetDateTime toOffsetDateTime() {
        return local.atOffset(offset);
    }

    public ZonedDateTime withZoneSameInstant(ZoneId other) {
        return ofInstant(toInstant(), other);
    }

    public ZonedDateTime withZoneSameLocal(ZoneId other) {
        return resolve(local, other, offset);
    }

    public ZonedDateTime withEarlierOffsetAtOverlap() {
        return of(local, zone);
    }

    public ZonedDateTime withLaterOffsetAtOverlap() {
        return resolve(local, zone, zone.getRules().getValidOffsets(local).getLast());
    }

    // include ZonedMethods

    public ZonedDateTime withFixedOffsetZone() {
        return ofInstant(toInstant(), offset);
    }

    public static ZonedDateTime ofLocal(LocalDateTime local, ZoneId zone, ZoneOffset preferred) {
        return resolve(local, zone, preferred);
    }
}
