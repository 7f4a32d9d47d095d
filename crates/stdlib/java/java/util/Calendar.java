package java.util;

import ark.internal.DateNames;
import ark.internal.TimeConversions;
import java.io.Serializable;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.WeekFields;

/** Fields that are set stay as they are until something is read, and then decide the time together. */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar>, TimeConversions.Legacy {

    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5, DAY_OF_MONTH =
        5;
    public static final int DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8, AM_PM = 9, HOUR =
        10, HOUR_OF_DAY = 11;
    public static final int MINUTE = 12, SECOND = 13, MILLISECOND = 14, ZONE_OFFSET = 15, DST_OFFSET = 16, FIELD_COUNT =
        17;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6, SATURDAY = 7;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6, AUGUST = 7;
    public static final int SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11, AM = 0, PM = 1, SHORT = 1, LONG =
        2;

    protected int[] fields = new int[FIELD_COUNT];
    protected long time;
    protected boolean isTimeSet, areFieldsSet;
    /** For each field: 0 if it has no value, 1 if that was computed, and else when it was set. */
    int[] stamps = new int[FIELD_COUNT];
    private int lastStamp = 1, firstDayOfWeek, leastDaysInFirstWeek;
    private boolean isLenient = true;
    private TimeZone zone;

    protected Calendar() {
        this(TimeZone.getDefault(), Locale.getDefault());
    }

    protected Calendar(TimeZone zone, Locale locale) {
        this.zone = zone;
        WeekFields weeks = WeekFields.of(locale);
        firstDayOfWeek = (weeks.getFirstDayOfWeek().getValue() % 7) + 1;
        leastDaysInFirstWeek = weeks.getMinimalDaysInFirstWeek();
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(TimeZone zone) {
        return new GregorianCalendar(zone);
    }

    public static Calendar getInstance(Locale locale) {
        return new GregorianCalendar(locale);
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        return new GregorianCalendar(zone, locale);
    }

    protected abstract void computeTime();

    protected abstract void computeFields();

    public abstract void add(int field, int amount);

    public abstract void roll(int field, int amount);

    public abstract int getMinimum(int field);

    public abstract int getMaximum(int field);

    public abstract int getActualMaximum(int field);

    public abstract int getWeekYear();

    public void roll(int field, boolean isUp) {
        roll(field, isUp ? 1 : -1);
    }

    public int getActualMinimum(int field) {
        return getMinimum(field);
    }

    protected void complete() {
        if (!isTimeSet) computeTime();
        if (!isTimeSet || !areFieldsSet) computeFields();
        isTimeSet = areFieldsSet = true;
        Arrays.fill(stamps, lastStamp = 1);
    }

    public long getTimeInMillis() {
        if (!isTimeSet) complete();
        return time;
    }

    public void setTimeInMillis(long millis) {
        time = millis;
        isTimeSet = true;
        areFieldsSet = false;
        complete();
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(date.getTime());
    }

    public final Instant toInstant() {
        return Instant.ofEpochMilli(getTimeInMillis());
    }

    /** For the library. */
    @Override
    public final ZonedDateTime zoned() {
        return toInstant().atZone(zone.toZoneId());
    }

    public int get(int field) {
        complete();
        return fields[field];
    }

    public void set(int field, int value) {
        if (isTimeSet) complete();
        fields[field] = value;
        stamps[field] = ++lastStamp;
        isTimeSet = false;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public final void clear() {
        for (int field = 0; field < FIELD_COUNT; field++) clear(field);
    }

    public final void clear(int field) {
        set(field, 0);
        stamps[field] = 0;
    }

    public final boolean isSet(int field) {
        return stamps[field] != 0;
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public void setTimeZone(TimeZone zone) {
        this.zone = zone;
        areFieldsSet = false;
    }

    public boolean isLenient() {
        return isLenient;
    }

    public void setLenient(boolean isLenient) {
        this.isLenient = isLenient;
    }

    public int getFirstDayOfWeek() {
        return firstDayOfWeek;
    }

    public void setFirstDayOfWeek(int day) {
        firstDayOfWeek = day;
        areFieldsSet = false;
    }

    public int getMinimalDaysInFirstWeek() {
        return leastDaysInFirstWeek;
    }

    public void setMinimalDaysInFirstWeek(int count) {
        leastDaysInFirstWeek = count;
        areFieldsSet = false;
    }

    public String getDisplayName(int field, int style, Locale locale) {
        return switch (field) {
            case MONTH -> DateNames.months(locale, style == SHORT).get(get(MONTH));
            case DAY_OF_WEEK -> DateNames.weekdays(locale, style == SHORT).get((get(DAY_OF_WEEK) + 5) % 7);
            case AM_PM -> DateNames.halves(locale).get(get(AM_PM));
            case ERA -> DateNames.eras(locale).get(get(ERA));
            default -> null;
        };
    }

    public boolean before(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) > 0;
    }

    @Override
    public int compareTo(Calendar other) {
        return Long.compare(getTimeInMillis(), other.getTimeInMillis());
    }

    @Override
    public boolean equals(Object other) {
        return (
            other instanceof Calendar calendar &&
            compareTo(calendar) == 0 &&
            zone.equals(calendar.zone) &&
            isLenient == calendar.isLenient &&
            firstDayOfWeek == calendar.firstDayOfWeek
        );
    }

    @Override
    public int hashCode() {
        return Long.hashCode(getTimeInMillis());
    }

    @Override
    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.fields = fields.clone();
            copy.stamps = stamps.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
