package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;

class TimeMethods {

    public $This$ plusHours(long amount) {
        return plus(amount, ChronoUnit.HOURS);
    }

    public $This$ minusHours(long amount) {
        return plusHours(-amount);
    }

    public $This$ plusMinutes(long amount) {
        return plus(amount, ChronoUnit.MINUTES);
    }

    public $This$ minusMinutes(long amount) {
        return plusMinutes(-amount);
    }

    public $This$ plusSeconds(long amount) {
        return plus(amount, ChronoUnit.SECONDS);
    }

    public $This$ minusSeconds(long amount) {
        return plusSeconds(-amount);
    }

    public $This$ plusNanos(long amount) {
        return plus(amount, ChronoUnit.NANOS);
    }

    public $This$ minusNanos(long amount) {
        return plusNanos(-amount);
    }

    public int getHour() {
        return get(ChronoField.HOUR_OF_DAY);
    }

    public $This$ withHour(int value) {
        return with(ChronoField.HOUR_OF_DAY, value);
    }

    public int getMinute() {
        return get(ChronoField.MINUTE_OF_HOUR);
    }

    public $This$ withMinute(int value) {
        return with(ChronoField.MINUTE_OF_HOUR, value);
    }

    public int getSecond() {
        return get(ChronoField.SECOND_OF_MINUTE);
    }

    public $This$ withSecond(int value) {
        return with(ChronoField.SECOND_OF_MINUTE, value);
    }

    public int getNano() {
        return get(ChronoField.NANO_OF_SECOND);
    }

    public $This$ withNano(int value) {
        return with(ChronoField.NANO_OF_SECOND, value);
    }
}
