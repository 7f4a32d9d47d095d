package java.text;

import ark.internal.DateNames;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public class DateFormatSymbols implements Serializable {

    private final Locale locale;

    public DateFormatSymbols() {
        this(Locale.getDefault());
    }

    public DateFormatSymbols(Locale locale) {
        this.locale = locale;
    }

    public static DateFormatSymbols getInstance() {
        return new DateFormatSymbols();
    }

    public static DateFormatSymbols getInstance(Locale locale) {
        return new DateFormatSymbols(locale);
    }

    private String[] months(boolean isShort) {
        return Stream.concat(DateNames.months(locale, isShort).stream(), Stream.of("")).toArray(String[]::new);
    }

    private String[] weekdays(boolean isShort) {
        List<String> days = DateNames.weekdays(locale, isShort);
        return IntStream.rangeClosed(0, 7)
            .mapToObj(day -> day == 0 ? "" : days.get((day + 5) % 7))
            .toArray(String[]::new);
    }

    public String[] getMonths() {
        return months(false);
    }

    public String[] getShortMonths() {
        return months(true);
    }

    public String[] getWeekdays() {
        return weekdays(false);
    }

    public String[] getShortWeekdays() {
        return weekdays(true);
    }

    public String[] getAmPmStrings() {
        return DateNames.halves(locale).toArray(new String[0]);
    }

    public String[] getEras() {
        return DateNames.eras(locale).toArray(new String[0]);
    }
}
