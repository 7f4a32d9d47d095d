package java.time.temporal;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Locale;
import java.util.function.ToLongFunction;

public final class WeekFields implements Serializable {

    public static final WeekFields ISO = new WeekFields(DayOfWeek.MONDAY, 4);
    public static final WeekFields SUNDAY_START = new WeekFields(DayOfWeek.SUNDAY, 1);
    private final DayOfWeek firstDay;
    private final int leastDays;

    private WeekFields(DayOfWeek firstDay, int leastDays) {
        this.firstDay = firstDay;
        this.leastDays = leastDays;
    }

    public static WeekFields of(DayOfWeek firstDay, int leastDays) {
        return new WeekFields(firstDay, leastDays);
    }

    public static WeekFields of(Locale locale) {
        return switch (locale.getCountry()) {
            case "", "US", "CA", "JP", "KR", "BR", "MX", "IN", "TW", "IL" -> SUNDAY_START;
            case "CN", "AU", "NZ", "TR", "AR" -> of(DayOfWeek.MONDAY, 1);
            default -> ISO;
        };
    }

    public DayOfWeek getFirstDayOfWeek() {
        return firstDay;
    }

    public int getMinimalDaysInFirstWeek() {
        return leastDays;
    }

    private int weekday(LocalDate date) {
        return Math.floorMod(date.getDayOfWeek().getValue() - firstDay.getValue(), 7) + 1;
    }

    /** How far it is to the day that decides which year or month the week belongs to. */
    private int toDecidingDay(LocalDate date) {
        return 8 - leastDays - weekday(date);
    }

    private TemporalField weeks(String name, int least, int most, ToLongFunction<LocalDate> day) {
        return new DerivedField(
            name,
            date -> Math.floorDiv(day.applyAsLong(date) + 6, 7),
            ValueRange.of(least, most - 1, most),
            ChronoUnit.WEEKS
        );
    }

    public TemporalField dayOfWeek() {
        return new DerivedField("DayOfWeek", this::weekday, ValueRange.of(1, 7), ChronoUnit.DAYS);
    }

    public TemporalField weekOfMonth() {
        return weeks("WeekOfMonth", 0, 6, date -> date.getDayOfMonth() + toDecidingDay(date));
    }

    public TemporalField weekOfYear() {
        return weeks("WeekOfYear", 0, 54, date -> date.getDayOfYear() + toDecidingDay(date));
    }

    public TemporalField weekOfWeekBasedYear() {
        return weeks("WeekOfWeekBasedYear", 1, 53, date -> date.plusDays(toDecidingDay(date)).getDayOfYear());
    }

    public TemporalField weekBasedYear() {
        return new DerivedField(
            "WeekBasedYear",
            date -> date.plusDays(toDecidingDay(date)).getYear(),
            ChronoField.YEAR.range(),
            ChronoUnit.YEARS
        );
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof WeekFields weeks && firstDay == weeks.firstDay && leastDays == weeks.leastDays;
    }

    @Override
    public int hashCode() {
        return firstDay.ordinal() * 7 + leastDays;
    }

    @Override
    public String toString() {
        return "WeekFields[" + firstDay + "," + leastDays + "]";
    }
}
