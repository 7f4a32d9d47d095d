package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;

class DateMethods {

    public $This$ plusDays(long amount) {
        return plus(amount, ChronoUnit.DAYS);
    }

    public $This$ minusDays(long amount) {
        return plusDays(-amount);
    }

    public $This$ plusWeeks(long amount) {
        return plus(amount, ChronoUnit.WEEKS);
    }

    public $This$ minusWeeks(long amount) {
        return plusWeeks(-amount);
    }

    public $This$ plusMonths(long amount) {
        return plus(amount, ChronoUnit.MONTHS);
    }

    public $This$ minusMonths(long amount) {
        return plusMonths(-amount);
    }

    public $This$ plusYears(long amount) {
        return plus(amount, ChronoUnit.YEARS);
    }

    public $This$ minusYears(long amount) {
        return plusYears(-amount);
    }

    public int getYear() {
        return get(ChronoField.YEAR);
    }

    public $This$ withYear(int value) {
        return with(ChronoField.YEAR, value);
    }

    public int getMonthValue() {
        return get(ChronoField.MONTH_OF_YEAR);
    }

    public $This$ withMonth(int value) {
        return with(ChronoField.MONTH_OF_YEAR, value);
    }

    public int getDayOfMonth() {
        return get(ChronoField.DAY_OF_MONTH);
    }

    public $This$ withDayOfMonth(int value) {
        return with(ChronoField.DAY_OF_MONTH, value);
    }

    public int getDayOfYear() {
        return get(ChronoField.DAY_OF_YEAR);
    }

    public $This$ withDayOfYear(int value) {
        return with(ChronoField.DAY_OF_YEAR, value);
    }

    public Month getMonth() {
        return Month.of(getMonthValue());
    }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.from(this);
    }
}
