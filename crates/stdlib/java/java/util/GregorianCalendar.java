package java.util;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.WeekFields;

/** Gregorian for all time: it does not change to the Julian calendar before October 1582. */
public class GregorianCalendar extends Calendar {

    public static final int BC = 0, AD = 1;
    private static final String NAMES =
        "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR DAY_OF_WEEK DAY_OF_WEEK_IN_MONTH " +
        "AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND";
    private static final int[] LEAST = { 0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -46_800_000, 0 };
    private static final int[] MOST = {
        1,
        292_278_994,
        11,
        53,
        6,
        31,
        366,
        7,
        6,
        1,
        11,
        23,
        59,
        59,
        999,
        50_400_000,
        7_200_000,
    };

    public GregorianCalendar() {
        this(Locale.getDefault());
    }

    public GregorianCalendar(TimeZone zone) {
        this(zone, Locale.getDefault());
    }

    public GregorianCalendar(Locale locale) {
        this(TimeZone.getDefault(), locale);
    }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
        setTimeInMillis(System.currentTimeMillis());
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute, second);
    }

    public static GregorianCalendar from(ZonedDateTime zoned) {
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zoned.getZone()), Locale.GERMANY);
        calendar.setTime(Date.from(zoned.toInstant()));
        return calendar;
    }

    public ZonedDateTime toZonedDateTime() {
        return zoned();
    }

    public boolean isLeapYear(int year) {
        return Year.isLeap(year);
    }

    private WeekFields weeks() {
        return WeekFields.of(DayOfWeek.SATURDAY.plus(getFirstDayOfWeek()), getMinimalDaysInFirstWeek());
    }

    @Override
    public int getWeekYear() {
        return zoned().get(weeks().weekBasedYear());
    }

    private int[] fieldsAt(long millis) {
        ZonedDateTime at = Instant.ofEpochMilli(millis).atZone(getTimeZone().toZoneId());
        int summer = (int) at.getZone().getRules().getDaylightSavings(at.toInstant()).toMillis();
        return new int[] {
            at.get(ChronoField.ERA),
            at.get(ChronoField.YEAR_OF_ERA),
            at.getMonthValue() - 1,
            at.get(weeks().weekOfWeekBasedYear()),
            at.get(weeks().weekOfMonth()),
            at.getDayOfMonth(),
            at.getDayOfYear(),
            (at.getDayOfWeek().getValue() % 7) + 1,
            (at.getDayOfMonth() + 6) / 7,
            at.getHour() / 12,
            at.getHour() % 12,
            at.getHour(),
            at.getMinute(),
            at.getSecond(),
            at.getNano() / 1_000_000,
            1000 * at.getOffset().getTotalSeconds() - summer,
            summer,
        };
    }

    @Override
    protected void computeFields() {
        fields = fieldsAt(time);
    }

    private int valueOr(int field, int fallback) {
        return isSet(field) ? fields[field] : fallback;
    }

    /** The most recently set of the fields that can name a day decides. */
    private LocalDate date() {
        int year = valueOr(ERA, AD) == BC ? 1 - fields[YEAR] : valueOr(YEAR, 1970), deciding = DAY_OF_MONTH;
        LocalDate january = LocalDate.of(year, 1, 1), month = january.plusMonths(fields[MONTH]);
        for (int field : new int[] { WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH, DAY_OF_YEAR, WEEK_OF_YEAR }) if (
            stamps[field] > stamps[deciding]
        ) deciding = field;
        if (
            stamps[DAY_OF_WEEK] > stamps[deciding] &&
            (deciding == DAY_OF_MONTH || deciding == DAY_OF_YEAR) &&
            isSet(WEEK_OF_MONTH)
        ) deciding = WEEK_OF_MONTH;
        DayOfWeek weekday = DayOfWeek.SATURDAY.plus(valueOr(DAY_OF_WEEK, getFirstDayOfWeek()));
        return switch (deciding) {
            case DAY_OF_MONTH -> month.plusDays(valueOr(DAY_OF_MONTH, 1) - 1L);
            case DAY_OF_YEAR -> january.plusDays(fields[DAY_OF_YEAR] - 1L);
            case DAY_OF_WEEK_IN_MONTH -> month.with(TemporalAdjusters.dayOfWeekInMonth(fields[deciding], weekday));
            default -> (deciding == WEEK_OF_YEAR ? january : month).plusDays(getMinimalDaysInFirstWeek() - 1)
                .with(TemporalAdjusters.previousOrSame(weeks().getFirstDayOfWeek()))
                .plusWeeks(fields[deciding] - 1L)
                .with(TemporalAdjusters.nextOrSame(weekday));
        };
    }

    @Override
    protected void computeTime() {
        long hour = Math.max(stamps[HOUR], stamps[AM_PM]) > stamps[HOUR_OF_DAY]
            ? 12L * fields[AM_PM] + fields[HOUR]
            : fields[HOUR_OF_DAY];
        LocalDateTime local = date()
            .atStartOfDay()
            .plusHours(hour)
            .plusMinutes(fields[MINUTE])
            .plusSeconds(fields[SECOND]);
        ZoneId zone = stamps[ZONE_OFFSET] > 1
            ? ZoneOffset.ofTotalSeconds((fields[ZONE_OFFSET] + fields[DST_OFFSET]) / 1000)
            : getTimeZone().toZoneId();
        time = local.atZone(zone).withLaterOffsetAtOverlap().toEpochSecond() * 1000 + fields[MILLISECOND];
        if (isLenient()) return;
        int[] normal = fieldsAt(time);
        for (int field = 0; field < ZONE_OFFSET; field++) {
            boolean isWild = fields[field] < LEAST[field] || fields[field] > MOST[field];
            if (stamps[field] > 1 && isWild) throw new IllegalArgumentException(NAMES.split(" ")[field]);
        }
        for (int field = 0; field < ZONE_OFFSET; field++) {
            if (stamps[field] > 1 && normal[field] != fields[field]) throw new IllegalArgumentException(
                NAMES.split(" ")[field] + ": " + fields[field] + " -> " + normal[field]
            );
        }
    }

    @Override
    public void add(int field, int amount) {
        ChronoUnit unit =
            switch (field) {
                case YEAR -> ChronoUnit.YEARS;
                case MONTH -> ChronoUnit.MONTHS;
                case WEEK_OF_YEAR, WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> ChronoUnit.WEEKS;
                case DAY_OF_MONTH, DAY_OF_YEAR, DAY_OF_WEEK -> ChronoUnit.DAYS;
                case AM_PM -> ChronoUnit.HALF_DAYS;
                case HOUR, HOUR_OF_DAY -> ChronoUnit.HOURS;
                case MINUTE -> ChronoUnit.MINUTES;
                case SECOND -> ChronoUnit.SECONDS;
                case MILLISECOND -> ChronoUnit.MILLIS;
                default -> throw new IllegalArgumentException();
            };
        setTimeInMillis(zoned().plus(amount, unit).toInstant().toEpochMilli());
    }

    @Override
    public void roll(int field, int amount) {
        int least = field == DAY_OF_WEEK ? getFirstDayOfWeek() : getActualMinimum(field);
        int span = field == DAY_OF_WEEK ? 7 : getActualMaximum(field) - least + 1, position = Math.floorMod(
            get(field) - least,
            span
        );
        add(field, Math.floorMod((long) position + amount, span) - position);
    }

    @Override
    public int getMinimum(int field) {
        return LEAST[field];
    }

    @Override
    public int getMaximum(int field) {
        return MOST[field];
    }

    @Override
    public int getActualMaximum(int field) {
        LocalDate date = zoned().toLocalDate(), last = date.withDayOfMonth(date.lengthOfMonth());
        return switch (field) {
            case DAY_OF_MONTH -> date.lengthOfMonth();
            case DAY_OF_YEAR -> date.lengthOfYear();
            case WEEK_OF_MONTH -> last.get(weeks().weekOfMonth());
            case WEEK_OF_YEAR -> (int) date.range(weeks().weekOfWeekBasedYear()).getMaximum();
            case DAY_OF_WEEK_IN_MONTH -> (date
                    .with(TemporalAdjusters.lastInMonth(date.getDayOfWeek()))
                    .getDayOfMonth() +
                6) /
            7;
            default -> MOST[field];
        };
    }
}
