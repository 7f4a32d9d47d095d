package java.time;

import ark.internal.Calendars;
import ark.internal.Digits;
import ark.internal.Strings;
import java.io.Serializable;
import java.math.BigInteger;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {

    public static final Duration ZERO = new Duration(0, 0);
    private final long seconds;
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static Duration ofSeconds(long seconds, long nanos) {
        return new Duration(
            Math.addExact(seconds, Math.floorDiv(nanos, Calendars.SECOND)),
            (int) Math.floorMod(nanos, Calendars.SECOND)
        );
    }

    public static Duration ofSeconds(long seconds) {
        return new Duration(seconds, 0);
    }

    public static Duration ofNanos(long nanos) {
        return ofSeconds(0, nanos);
    }

    public static Duration ofMillis(long millis) {
        return ofSeconds(millis / 1000, (millis % 1000) * 1_000_000);
    }

    public static Duration ofMinutes(long minutes) {
        return ofSeconds(Math.multiplyExact(minutes, 60));
    }

    public static Duration ofHours(long hours) {
        return ofMinutes(Math.multiplyExact(hours, 60));
    }

    public static Duration ofDays(long days) {
        return ofHours(Math.multiplyExact(days, 24));
    }

    public static Duration of(long amount, TemporalUnit unit) {
        if (unit.isDateBased() && unit != ChronoUnit.DAYS) throw Calendars.unsupported(unit);
        return unit.getDuration().multipliedBy(amount);
    }

    public static Duration between(Temporal start, Temporal end) {
        long seconds = start.until(end, ChronoUnit.SECONDS);
        return ofSeconds(
            seconds,
            start instanceof LocalDate ? 0 : start.plus(seconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS)
        );
    }

    public static Duration parse(CharSequence text) {
        Matcher parts = Pattern.compile(
            "(?i)([-+]?)P(?=.)(?:([-+]?\\d+)D)?(?:T(?=.)(?:([-+]?\\d+)H)?(?:([-+]?\\d+)M)?(?:([-+]?\\d+)(?:[.,](\\d{0,9}))?S)?)?"
        ).matcher(text);
        if (!parts.matches()) throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
        IntToLongFunction part = group -> parts.group(group) == null ? 0 : Long.parseLong(parts.group(group));
        long nanos = parts.group(6) == null
            ? 0
            : Long.parseLong(
                (parts.group(5).startsWith("-") ? "-" : "") + (parts.group(6) + "000000000").substring(0, 9)
            );
        return ofDays(part.applyAsLong(2))
            .plusHours(part.applyAsLong(3))
            .plusMinutes(part.applyAsLong(4))
            .plus(ofSeconds(part.applyAsLong(5), nanos))
            .multipliedBy(parts.group(1).equals("-") ? -1 : 1);
    }

    public long getSeconds() {
        return seconds;
    }

    public int getNano() {
        return nanos;
    }

    public boolean isZero() {
        return (seconds | nanos) == 0;
    }

    public boolean isNegative() {
        return seconds < 0;
    }

    public boolean isPositive() {
        return !isZero() && !isNegative();
    }

    public Duration plus(Duration other) {
        return ofSeconds(Math.addExact(seconds, other.seconds), (long) nanos + other.nanos);
    }

    public Duration minus(Duration other) {
        return plus(other.negated());
    }

    public Duration plus(long amount, TemporalUnit unit) {
        return plus(of(amount, unit));
    }

    public Duration minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public Duration plusDays(long days) {
        return plus(ofDays(days));
    }

    public Duration plusHours(long hours) {
        return plus(ofHours(hours));
    }

    public Duration plusMinutes(long minutes) {
        return plus(ofMinutes(minutes));
    }

    public Duration plusSeconds(long amount) {
        return plus(ofSeconds(amount));
    }

    public Duration plusMillis(long millis) {
        return plus(ofMillis(millis));
    }

    public Duration plusNanos(long amount) {
        return plus(ofNanos(amount));
    }

    public Duration minusDays(long days) {
        return plusDays(-days);
    }

    public Duration minusHours(long hours) {
        return plusHours(-hours);
    }

    public Duration minusMinutes(long minutes) {
        return plusMinutes(-minutes);
    }

    public Duration minusSeconds(long amount) {
        return plusSeconds(-amount);
    }

    public Duration minusMillis(long millis) {
        return plusMillis(-millis);
    }

    public Duration minusNanos(long amount) {
        return plusNanos(-amount);
    }

    public Duration multipliedBy(long factor) {
        return ofSeconds(
            Math.addExact(Math.multiplyExact(seconds, factor), (factor / Calendars.SECOND) * nanos),
            (factor % Calendars.SECOND) * nanos
        );
    }

    private BigInteger exactNanos() {
        return BigInteger.valueOf(seconds)
            .multiply(BigInteger.valueOf(Calendars.SECOND))
            .add(BigInteger.valueOf(nanos));
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) throw new ArithmeticException("Cannot divide by zero");
        BigInteger[] parts = exactNanos()
            .divide(BigInteger.valueOf(divisor))
            .divideAndRemainder(BigInteger.valueOf(Calendars.SECOND));
        return ofSeconds(parts[0].longValueExact(), parts[1].longValue());
    }

    public long dividedBy(Duration divisor) {
        if (hasLongNanos() && divisor.hasLongNanos() && !divisor.isZero()) return toNanos() / divisor.toNanos();
        return exactNanos().divide(divisor.exactNanos()).longValueExact();
    }

    private boolean hasLongNanos() {
        return seconds > -9_000_000_000L && seconds < 9_000_000_000L;
    }

    public Duration negated() {
        return multipliedBy(-1);
    }

    public Duration abs() {
        return isNegative() ? negated() : this;
    }

    public Duration truncatedTo(TemporalUnit unit) {
        return unit.getDuration().multipliedBy(dividedBy(unit.getDuration()));
    }

    public long toDays() {
        return seconds / 86_400;
    }

    public long toHours() {
        return seconds / 3_600;
    }

    public long toMinutes() {
        return seconds / 60;
    }

    public long toSeconds() {
        return seconds;
    }

    public long toMillis() {
        return isNegative()
            ? -negated().toMillis()
            : Math.addExact(Math.multiplyExact(seconds, 1000), nanos / 1_000_000);
    }

    public long toNanos() {
        return Math.addExact(Math.multiplyExact(seconds, Calendars.SECOND), nanos);
    }

    public long toDaysPart() {
        return toDays();
    }

    public int toHoursPart() {
        return (int) (toHours() % 24);
    }

    public int toMinutesPart() {
        return (int) (toMinutes() % 60);
    }

    public int toSecondsPart() {
        return (int) (seconds % 60);
    }

    public int toMillisPart() {
        return nanos / 1_000_000;
    }

    public int toNanosPart() {
        return nanos;
    }

    @Override
    public Temporal addTo(Temporal temporal) {
        return temporal.plus(seconds, ChronoUnit.SECONDS).plus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public Temporal subtractFrom(Temporal temporal) {
        return negated().addTo(temporal);
    }

    @Override
    public int compareTo(Duration other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Duration duration && compareTo(duration) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(seconds) + 51 * nanos;
    }

    @Override
    public String toString() {
        Duration size = abs();
        String sign = isNegative() ? "-" : "", fraction = size.nanos == 0
            ? ""
            : "." + new Digits("1" + Strings.padded(size.nanos, 9), 0).digits.substring(1);
        String text =
            (size.toHours() == 0 ? "" : sign + size.toHours() + "H") +
            (size.toMinutesPart() == 0 ? "" : sign + size.toMinutesPart() + "M");
        return (
            "PT" +
            text +
            (size.toSecondsPart() == 0 && size.nanos == 0 && !text.isEmpty()
                    ? ""
                    : sign + size.toSecondsPart() + fraction + "S")
        );
    }

    @Override
    public List<TemporalUnit> getUnits() {
        return List.of(ChronoUnit.SECONDS, ChronoUnit.NANOS);
    }

    @Override
    public long get(TemporalUnit unit) {
        if (!getUnits().contains(unit)) throw Calendars.unsupported(unit);
        return unit == ChronoUnit.SECONDS ? getSeconds() : getNano();
    }

    public Duration withSeconds(long seconds) {
        return ofSeconds(seconds, getNano());
    }

    public Duration withNanos(int nanoseconds) {
        return ofSeconds(getSeconds(), nanoseconds);
    }
}
