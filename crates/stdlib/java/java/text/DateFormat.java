package java.text;

import ark.internal.DateNames;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

public abstract class DateFormat extends Format {

    public static final int FULL = 0, LONG = 1, MEDIUM = 2, SHORT = 3, DEFAULT = MEDIUM;
    protected Calendar calendar;

    protected DateFormat() {}

    private static DateFormat of(int date, int time, Locale locale) {
        return new SimpleDateFormat(DateNames.pattern(date, time, locale), locale);
    }

    public static DateFormat getInstance() {
        return getDateTimeInstance(SHORT, SHORT);
    }

    public static DateFormat getDateInstance() {
        return getDateInstance(DEFAULT);
    }

    public static DateFormat getDateInstance(int style) {
        return getDateInstance(style, Locale.getDefault());
    }

    public static DateFormat getDateInstance(int style, Locale locale) {
        return of(style, -1, locale);
    }

    public static DateFormat getTimeInstance() {
        return getTimeInstance(DEFAULT);
    }

    public static DateFormat getTimeInstance(int style) {
        return getTimeInstance(style, Locale.getDefault());
    }

    public static DateFormat getTimeInstance(int style, Locale locale) {
        return of(-1, style, locale);
    }

    public static DateFormat getDateTimeInstance() {
        return getDateTimeInstance(DEFAULT, DEFAULT);
    }

    public static DateFormat getDateTimeInstance(int date, int time) {
        return getDateTimeInstance(date, time, Locale.getDefault());
    }

    public static DateFormat getDateTimeInstance(int date, int time, Locale locale) {
        return of(date, time, locale);
    }

    public abstract StringBuffer format(Date date, StringBuffer target, FieldPosition position);

    public abstract Date parse(String text, ParsePosition position);

    public final String format(Date date) {
        return format((Object) date);
    }

    @Override
    public final StringBuffer format(Object value, StringBuffer target, FieldPosition position) {
        if (value instanceof Date date) return format(date, target, position);
        if (value instanceof Number millis) return format(new Date(millis.longValue()), target, position);
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public Date parse(String text) throws ParseException {
        return (Date) parseOrThrow(text, "Unparseable date: \"" + text + "\"");
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public Calendar getCalendar() {
        return calendar;
    }

    public void setCalendar(Calendar calendar) {
        this.calendar = calendar;
    }

    public TimeZone getTimeZone() {
        return calendar.getTimeZone();
    }

    public void setTimeZone(TimeZone zone) {
        calendar.setTimeZone(zone);
    }

    public boolean isLenient() {
        return calendar.isLenient();
    }

    public void setLenient(boolean isLenient) {
        calendar.setLenient(isLenient);
    }

    @Override
    public Object clone() {
        DateFormat copy = (DateFormat) super.clone();
        copy.calendar = calendar == null ? null : (Calendar) calendar.clone();
        return copy;
    }
}
