package java.util;

import java.io.Serializable;

/** Only the language's number separators have any effect on formatting. */
public final class Locale implements Serializable {

    public static final Locale ROOT = of(""), ENGLISH = of("en"), US = of("en", "US"), UK = of("en", "GB"), CANADA = of(
        "en",
        "CA"
    ), GERMAN = of("de"), GERMANY = of("de", "DE"), FRENCH = of("fr"), FRANCE = of("fr", "FR"), ITALIAN = of(
        "it"
    ), ITALY = of("it", "IT"), JAPANESE = of("ja"), JAPAN = of("ja", "JP"), CHINESE = of("zh"), CHINA = of("zh", "CN");
    private static Locale current = US;
    private final String language, country;

    public Locale(String language) {
        this(language, "");
    }

    public Locale(String language, String country) {
        this.language = language;
        this.country = country;
    }

    public static Locale of(String language) {
        return new Locale(language);
    }

    public static Locale of(String language, String country) {
        return new Locale(language, country);
    }

    public static Locale forLanguageTag(String tag) {
        int dash = tag.indexOf('-');
        return dash < 0 ? of(tag) : of(tag.substring(0, dash), tag.substring(dash + 1));
    }

    public static Locale getDefault() {
        return current;
    }

    public static void setDefault(Locale locale) {
        current = Objects.requireNonNull(locale);
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    public String toLanguageTag() {
        return toString().replace('_', '-');
    }

    /** For the library: the decimal separator, and then the grouping one. */
    public String separators() {
        return switch (language) {
            case "de", "it", "es", "pt", "nl", "tr", "da", "id" -> ",.";
            case "fr" -> ",\u202f";
            case "ru", "pl", "cs", "sv", "fi", "uk" -> ",\u00a0";
            default -> ".,";
        };
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Locale locale && language.equals(locale.language) && country.equals(locale.country);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return country.isEmpty() ? language : language + "_" + country;
    }
}
