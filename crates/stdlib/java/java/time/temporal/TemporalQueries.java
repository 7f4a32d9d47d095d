package java.time.temporal;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

public final class TemporalQueries {

    private TemporalQueries() {}

    private static <R> TemporalQuery<R> ifSupported(ChronoField field, TemporalQuery<R> query) {
        return temporal -> temporal.isSupported(field) ? query.queryFrom(temporal) : null;
    }

    public static TemporalQuery<LocalDate> localDate() {
        return ifSupported(ChronoField.EPOCH_DAY, LocalDate::from);
    }

    public static TemporalQuery<LocalTime> localTime() {
        return ifSupported(ChronoField.NANO_OF_DAY, LocalTime::from);
    }

    public static TemporalQuery<ZoneOffset> offset() {
        return ifSupported(ChronoField.OFFSET_SECONDS, ZoneOffset::from);
    }

    public static TemporalQuery<ZoneId> zone() {
        return ifSupported(ChronoField.OFFSET_SECONDS, ZoneId::from);
    }
}
