package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

public final class TemporalAdjusters {

    private TemporalAdjusters() {}

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> adjust) {
        return temporal -> adjust.apply(LocalDate.from(temporal)).adjustInto(temporal);
    }

    public static TemporalAdjuster firstDayOfMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(1));
    }

    public static TemporalAdjuster lastDayOfMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(date.lengthOfMonth()));
    }

    public static TemporalAdjuster firstDayOfNextMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(1).plusMonths(1));
    }

    public static TemporalAdjuster firstDayOfYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(1));
    }

    public static TemporalAdjuster lastDayOfYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(date.lengthOfYear()));
    }

    public static TemporalAdjuster firstDayOfNextYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(1).plusYears(1));
    }

    public static TemporalAdjuster nextOrSame(DayOfWeek day) {
        return ofDateAdjuster(date -> date.plusDays(Math.floorMod(day.compareTo(date.getDayOfWeek()), 7)));
    }

    public static TemporalAdjuster previousOrSame(DayOfWeek day) {
        return ofDateAdjuster(date -> date.minusDays(6).with(nextOrSame(day)));
    }

    public static TemporalAdjuster next(DayOfWeek day) {
        return ofDateAdjuster(date -> date.plusDays(1).with(nextOrSame(day)));
    }

    public static TemporalAdjuster previous(DayOfWeek day) {
        return ofDateAdjuster(date -> date.minusDays(7).with(nextOrSame(day)));
    }

    public static TemporalAdjuster firstInMonth(DayOfWeek day) {
        return dayOfWeekInMonth(1, day);
    }

    public static TemporalAdjuster lastInMonth(DayOfWeek day) {
        return dayOfWeekInMonth(-1, day);
    }

    public static TemporalAdjuster dayOfWeekInMonth(int ordinal, DayOfWeek day) {
        return ofDateAdjuster(date ->
            date
                .withDayOfMonth(1)
                .plusMonths(ordinal < 0 ? 1 : 0)
                .with(nextOrSame(day))
                .plusWeeks(ordinal < 0 ? ordinal : ordinal - 1)
        );
    }
}
