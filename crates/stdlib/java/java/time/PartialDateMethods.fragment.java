package java.time;

import ark.internal.Calendars;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalField;

class PartialDateMethods {

    /** The first day that it covers, in a leap year if it has none. */
    private final LocalDate date;

    private $This$(LocalDate date) {
        this.date = date;
    }

    @Override
    public long getLong(TemporalField field) {
        return isSupported(field) ? date.getLong(field) : Calendars.derived(this, field);
    }

    @Override
    public int compareTo($This$ other) {
        return date.compareTo(other.date);
    }
    // include CalendarMethods
    // include OrderMethods
}
