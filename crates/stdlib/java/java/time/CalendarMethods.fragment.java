package java.time;

import java.time.format.DateTimeFormatter;

class CalendarMethods {

    public static $This$ now() {
        return now(Clock.systemDefaultZone());
    }

    public static $This$ now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static $This$ now(Clock clock) {
        return from(clock.instant().atZone(clock.getZone()));
    }

    public static $This$ parse(CharSequence text, DateTimeFormatter formatter) {
        return formatter.parse(text, $This$::from);
    }

    public String format(DateTimeFormatter formatter) {
        return formatter.format(this);
    }
}
