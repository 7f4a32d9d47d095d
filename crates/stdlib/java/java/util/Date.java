package java.util;

import ark.internal.TimeConversions;
import java.io.Serializable;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;

public class Date implements Serializable, Cloneable, Comparable<Date>, TimeConversions.Legacy {

    private long millis;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long millis) {
        this.millis = millis;
    }

    public static Date from(Instant instant) {
        return new Date(instant.toEpochMilli());
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(millis);
    }

    public long getTime() {
        return millis;
    }

    public void setTime(long millis) {
        this.millis = millis;
    }

    public boolean before(Date other) {
        return millis < other.millis;
    }

    public boolean after(Date other) {
        return millis > other.millis;
    }

    @Override
    public int compareTo(Date other) {
        return Long.compare(millis, other.millis);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Date date && millis == date.millis;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(millis);
    }

    @Override
    public String toString() {
        return zoned().format(DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss z uuuu", Locale.US));
    }

    @Deprecated
    public Date(int year, int month, int day) {
        this(year, month, day, 0, 0);
    }

    @Deprecated
    public Date(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    @Deprecated
    public Date(int year, int month, int day, int hour, int minute, int second) {
        this(new GregorianCalendar(year + 1900, month, day, hour, minute, second).getTimeInMillis());
    }

    /** For the library. */
    @Override
    public final ZonedDateTime zoned() {
        return Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault());
    }

    private void set(int field, int value) {
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(millis);
        calendar.set(field, value);
        millis = calendar.getTimeInMillis();
    }

    @Deprecated
    public int getYear() {
        return zoned().getYear() - 1900;
    }

    @Deprecated
    public int getMonth() {
        return zoned().getMonthValue() - 1;
    }

    @Deprecated
    public int getDate() {
        return zoned().getDayOfMonth();
    }

    @Deprecated
    public int getDay() {
        return zoned().getDayOfWeek().getValue() % 7;
    }

    @Deprecated
    public int getHours() {
        return zoned().getHour();
    }

    @Deprecated
    public int getMinutes() {
        return zoned().getMinute();
    }

    @Deprecated
    public int getSeconds() {
        return zoned().getSecond();
    }

    @Deprecated
    public int getTimezoneOffset() {
        return -zoned().getOffset().getTotalSeconds() / 60;
    }

    @Deprecated
    public void setYear(int year) {
        set(Calendar.YEAR, year + 1900);
    }

    @Deprecated
    public void setMonth(int month) {
        set(Calendar.MONTH, month);
    }

    @Deprecated
    public void setDate(int day) {
        set(Calendar.DATE, day);
    }

    @Deprecated
    public void setHours(int hour) {
        set(Calendar.HOUR_OF_DAY, hour);
    }

    @Deprecated
    public void setMinutes(int minute) {
        set(Calendar.MINUTE, minute);
    }

    @Deprecated
    public void setSeconds(int second) {
        set(Calendar.SECOND, second);
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
