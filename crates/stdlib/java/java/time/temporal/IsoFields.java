package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;

public final class IsoFields {

    public static final TemporalField QUARTER_OF_YEAR = date -> (date.get(ChronoField.MONTH_OF_YEAR) + 2) / 3;
    public static final TemporalField WEEK_BASED_YEAR = date -> thursday(date).getYear(), WEEK_OF_WEEK_BASED_YEAR =
        date -> (thursday(date).getDayOfYear() + 6) / 7;

    private IsoFields() {}

    /** A week belongs to the year of its Thursday. */
    private static LocalDate thursday(TemporalAccessor date) {
        return LocalDate.from(date).with(DayOfWeek.THURSDAY);
    }
}
