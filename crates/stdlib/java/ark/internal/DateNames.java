package ark.internal;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.List;
import java.util.Locale;

/** The words and patterns of dates. For a language that is not here it throws, and never answers in English. */
public final class DateNames {

    private static final int MONTHS = 0, WEEKDAYS = 2, ERAS = 4, DATES = 5, TIMES = 6, JOINS = 7;

    private DateNames() {}

    /** Months and weekdays in full and short, eras, and the patterns of dates, times and both, from full to short. */
    private static String[] table(Locale locale) {
        String clock = "HH:mm:ss zzzz|HH:mm:ss z|HH:mm:ss|HH:mm";
        boolean isBritish = locale.getCountry().equals("GB");
        return switch (locale.getLanguage()) {
            case "", "en" -> new String[] {
                "January|February|March|April|May|June|July|August|September|October|November|December",
                "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|" + (isBritish ? "Sept" : "Sep") + "|Oct|Nov|Dec",
                "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday",
                "Mon|Tue|Wed|Thu|Fri|Sat|Sun",
                "BC|AD",
                isBritish ? "EEEE, d MMMM y|d MMMM y|d MMM y|dd/MM/y" : "EEEE, MMMM d, y|MMMM d, y|MMM d, y|M/d/yy",
                isBritish ? clock : "h:mm:ss\u202fa zzzz|h:mm:ss\u202fa z|h:mm:ss\u202fa|h:mm\u202fa",
                ", |, |, |, ",
            };
            case "de" -> new String[] {
                "Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember",
                "Jan.|Feb.|März|Apr.|Mai|Juni|Juli|Aug.|Sept.|Okt.|Nov.|Dez.",
                "Montag|Dienstag|Mittwoch|Donnerstag|Freitag|Samstag|Sonntag",
                "Mo.|Di.|Mi.|Do.|Fr.|Sa.|So.",
                "v. Chr.|n. Chr.",
                "EEEE, d. MMMM y|d. MMMM y|dd.MM.y|dd.MM.yy",
                clock,
                ", |, |, |, ",
            };
            case "fr" -> new String[] {
                "janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre",
                "janv.|févr.|mars|avr.|mai|juin|juil.|août|sept.|oct.|nov.|déc.",
                "lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche",
                "lun.|mar.|mer.|jeu.|ven.|sam.|dim.",
                "av. J.-C.|ap. J.-C.",
                "EEEE d MMMM y|d MMMM y|d MMM y|dd/MM/y",
                clock,
                ", |, |, | ",
            };
            case "es" -> new String[] {
                "enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre",
                "ene|feb|mar|abr|may|jun|jul|ago|sept|oct|nov|dic",
                "lunes|martes|miércoles|jueves|viernes|sábado|domingo",
                "lun|mar|mié|jue|vie|sáb|dom",
                "a. C.|d. C.",
                "EEEE, d 'de' MMMM 'de' y|d 'de' MMMM 'de' y|d MMM y|d/M/yy",
                "H:mm:ss (zzzz)|H:mm:ss z|H:mm:ss|H:mm",
                ", |, |, |, ",
            };
            case "it" -> new String[] {
                "gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre",
                "gen|feb|mar|apr|mag|giu|lug|ago|set|ott|nov|dic",
                "lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica",
                "lun|mar|mer|gio|ven|sab|dom",
                "a.C.|d.C.",
                "EEEE d MMMM y|d MMMM y|d MMM y|dd/MM/yy",
                clock,
                " | |, |, ",
            };
            default -> throw new UnsupportedOperationException("the names of dates in " + locale + " are not known");
        };
    }

    private static List<String> row(Locale locale, int row) {
        return List.of(table(locale)[row].split("\\|"));
    }

    /** The root locale has only short names. */
    public static List<String> months(Locale locale, boolean isShort) {
        return row(locale, MONTHS + (isShort || locale.getLanguage().isEmpty() ? 1 : 0));
    }

    /** From Monday. */
    public static List<String> weekdays(Locale locale, boolean isShort) {
        return row(locale, WEEKDAYS + (isShort || locale.getLanguage().isEmpty() ? 1 : 0));
    }

    public static List<String> eras(Locale locale) {
        return row(locale, ERAS);
    }

    public static List<String> halves(Locale locale) {
        return locale.getCountry().equals("GB")
            ? List.of("am", "pm")
            : locale.getLanguage().equals("es") ? List.of("a.\u00a0m.", "p.\u00a0m.") : List.of("AM", "PM");
    }

    /** A style is from 0 for full to 3 for short, or -1 to leave that half out. */
    public static String pattern(int date, int time, Locale locale) {
        if (date < 0 || time < 0) return date < 0 ? row(locale, TIMES).get(time) : row(locale, DATES).get(date);
        return row(locale, DATES).get(date) + row(locale, JOINS).get(date) + row(locale, TIMES).get(time);
    }

    /** The names of a field's values, from its lowest. */
    public static List<String> of(TemporalField field, TextStyle style, Locale locale) {
        boolean isShort = style.asNormal() != TextStyle.FULL;
        List<String> names;
        if (field == ChronoField.MONTH_OF_YEAR) names = months(locale, isShort);
        else if (field == ChronoField.DAY_OF_WEEK) names = weekdays(locale, isShort);
        else if (field == ChronoField.AMPM_OF_DAY) names = halves(locale);
        else if (field == ChronoField.ERA) names = isShort ? eras(locale) : List.of("Before Christ", "Anno Domini");
        else if (field == IsoFields.QUARTER_OF_YEAR) names = isShort
            ? List.of("Q1", "Q2", "Q3", "Q4")
            : List.of("1st quarter", "2nd quarter", "3rd quarter", "4th quarter");
        else throw Calendars.unsupported(field);
        return style.asNormal() == TextStyle.NARROW
            ? names.stream().map(name -> name.substring(0, 1).toUpperCase()).toList()
            : names;
    }
}
