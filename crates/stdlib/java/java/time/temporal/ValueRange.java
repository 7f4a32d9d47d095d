package java.time.temporal;

import java.io.Serializable;
import java.time.DateTimeException;
import java.util.Objects;

public final class ValueRange implements Serializable {

    private final long least, smallestMost, most;

    private ValueRange(long least, long smallestMost, long most) {
        this.least = least;
        this.smallestMost = smallestMost;
        this.most = most;
    }

    public static ValueRange of(long least, long most) {
        return of(least, most, most);
    }

    public static ValueRange of(long least, long smallestMost, long most) {
        return new ValueRange(least, smallestMost, most);
    }

    public long getMinimum() {
        return least;
    }

    public long getSmallestMaximum() {
        return smallestMost;
    }

    public long getMaximum() {
        return most;
    }

    public boolean isFixed() {
        return smallestMost == most;
    }

    public boolean isValidValue(long value) {
        return value >= least && value <= most;
    }

    public long checkValidValue(long value, TemporalField field) {
        if (!isValidValue(value)) throw new DateTimeException(
            "Invalid value for " + field + " (valid values " + this + "): " + value
        );
        return value;
    }

    @Override
    public boolean equals(Object other) {
        return (
            other instanceof ValueRange range &&
            least == range.least &&
            smallestMost == range.smallestMost &&
            most == range.most
        );
    }

    @Override
    public int hashCode() {
        return Objects.hash(least, smallestMost, most);
    }

    @Override
    public String toString() {
        return least + " - " + (isFixed() ? "" : smallestMost + "/") + most;
    }
}
