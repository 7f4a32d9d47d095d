package java.time;

import ark.internal.Calendars;
import java.io.Serializable;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Period implements TemporalAmount, Serializable {

    public static final Period ZERO = of(0, 0, 0);
    private final int years, months, days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) {
        return new Period(years, months, days);
    }

    public static Period ofYears(int years) {
        return of(years, 0, 0);
    }

    public static Period ofMonths(int months) {
        return of(0, months, 0);
    }

    public static Period ofWeeks(int weeks) {
        return ofDays(7 * weeks);
    }

    public static Period ofDays(int days) {
        return of(0, 0, days);
    }

    public static Period between(LocalDate start, LocalDate end) {
        int months = (int) start.until(end, ChronoUnit.MONTHS), days = end.getDayOfMonth() - start.getDayOfMonth();
        if (start.isBefore(end) && days < 0) days = (int) start.plusMonths(months).until(end, ChronoUnit.DAYS);
        else if (end.isBefore(start) && days > 0) days -= end.lengthOfMonth();
        return of(0, months, days).normalized();
    }

    public static Period parse(CharSequence text) {
        Matcher parts = Pattern.compile(
            "(?i)([-+]?)P(?=.)(?:([-+]?\\d+)Y)?(?:([-+]?\\d+)M)?(?:([-+]?\\d+)W)?(?:([-+]?\\d+)D)?"
        ).matcher(text);
        if (!parts.matches()) throw new DateTimeParseException("Text cannot be parsed to a Period", text, 0);
        IntUnaryOperator part = group -> parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group));
        return of(part.applyAsInt(2), part.applyAsInt(3), 7 * part.applyAsInt(4) + part.applyAsInt(5)).multipliedBy(
            parts.group(1).equals("-") ? -1 : 1
        );
    }

    public int getYears() {
        return years;
    }

    public int getMonths() {
        return months;
    }

    public int getDays() {
        return days;
    }

    public long toTotalMonths() {
        return years * 12L + months;
    }

    public boolean isZero() {
        return equals(ZERO);
    }

    public boolean isNegative() {
        return (years | months | days) < 0;
    }

    public Period plus(Period other) {
        return of(years + other.years, months + other.months, days + other.days);
    }

    public Period minus(Period other) {
        return plus(other.negated());
    }

    public Period plusYears(long amount) {
        return plus(ofYears((int) amount));
    }

    public Period plusMonths(long amount) {
        return plus(ofMonths((int) amount));
    }

    public Period plusDays(long amount) {
        return plus(ofDays((int) amount));
    }

    public Period minusYears(long amount) {
        return plusYears(-amount);
    }

    public Period minusMonths(long amount) {
        return plusMonths(-amount);
    }

    public Period minusDays(long amount) {
        return plusDays(-amount);
    }

    public Period withYears(int years) {
        return of(years, months, days);
    }

    public Period withMonths(int months) {
        return of(years, months, days);
    }

    public Period withDays(int days) {
        return of(years, months, days);
    }

    public Period multipliedBy(int factor) {
        return of(years * factor, months * factor, days * factor);
    }

    public Period negated() {
        return multipliedBy(-1);
    }

    public Period normalized() {
        return of((int) (toTotalMonths() / 12), (int) (toTotalMonths() % 12), days);
    }

    @Override
    public Temporal addTo(Temporal temporal) {
        if (toTotalMonths() != 0) temporal = temporal.plus(toTotalMonths(), ChronoUnit.MONTHS);
        return days == 0 ? temporal : temporal.plus(days, ChronoUnit.DAYS);
    }

    @Override
    public Temporal subtractFrom(Temporal temporal) {
        return negated().addTo(temporal);
    }

    @Override
    public boolean equals(Object other) {
        return (
            other instanceof Period period && years == period.years && months == period.months && days == period.days
        );
    }

    @Override
    public int hashCode() {
        return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16);
    }

    @Override
    public String toString() {
        return isZero()
            ? "P0D"
            : "P" + (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M") + (days == 0 ? "" : days + "D");
    }

    @Override
    public List<TemporalUnit> getUnits() {
        return List.of(ChronoUnit.YEARS, ChronoUnit.MONTHS, ChronoUnit.DAYS);
    }

    @Override
    public long get(TemporalUnit unit) {
        if (!getUnits().contains(unit)) throw Calendars.unsupported(unit);
        return unit == ChronoUnit.YEARS ? years : unit == ChronoUnit.MONTHS ? months : days;
    }
}
