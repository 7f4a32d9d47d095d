package java.time.temporal;

import java.time.Duration;

public final class IsoFields {

    private record Months(String name, int count) implements TemporalUnit {
        @Override
        public Duration getDuration() {
            return ChronoUnit.MONTHS.getDuration().multipliedBy(count);
        }
        @Override
        public boolean isDateBased() {
            return true;
        }
        @Override
        public String toString() {
            return name;
        }
    }

    public static final TemporalUnit QUARTER_YEARS = new Months("QuarterYears", 3);
    public static final TemporalField QUARTER_OF_YEAR = new DerivedField(
        "QuarterOfYear",
        date -> (date.getMonthValue() + 2) / 3,
        ValueRange.of(1, 4),
        QUARTER_YEARS
    );
    public static final TemporalField DAY_OF_QUARTER = new DerivedField(
        "DayOfQuarter",
        date ->
            date.getDayOfYear() - date.with(date.getMonth().firstMonthOfQuarter()).withDayOfMonth(1).getDayOfYear() + 1,
        ValueRange.of(1, 90, 92),
        ChronoUnit.DAYS
    );
    public static final TemporalField WEEK_BASED_YEAR = WeekFields.ISO.weekBasedYear();
    public static final TemporalField WEEK_OF_WEEK_BASED_YEAR = WeekFields.ISO.weekOfWeekBasedYear();

    private IsoFields() {}
}
