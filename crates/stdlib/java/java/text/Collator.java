package java.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Orders by letters, then by accents, and then by case. It has no language's special rules, and refuses those that need them. */
public class Collator implements Comparator<Object> {

    public static final int PRIMARY = 0, SECONDARY = 1, TERTIARY = 2, IDENTICAL = 3;
    /** Punctuation comes before digits and letters, and accents are in this order. Spaces and hyphens count as accents. */
    private static final String PUNCTUATION = "_,;:!?/.`^~'\"()[]{}@$*\\&#%+<=>|", ACCENTS =
        " \u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0304\u0327-";
    private int strength = TERTIARY;

    protected Collator() {}

    public static Collator getInstance() {
        return getInstance(Locale.getDefault());
    }

    public static Collator getInstance(Locale locale) {
        if (
            !List.of("", "en", "de", "it", "nl", "pt").contains(locale.getLanguage())
        ) throw new UnsupportedOperationException("the order of words in " + locale + " is not known");
        return new Collator();
    }

    public int getStrength() {
        return strength;
    }

    public void setStrength(int strength) {
        this.strength = strength;
    }

    private static int[] key(String text, int level) {
        return Normalizer.normalize(text.replace("ß", "sS"), Normalizer.Form.NFD)
            .codePoints()
            .map(letter -> {
                if (ACCENTS.indexOf(letter) >= 0 || Character.getType(letter) == Character.NON_SPACING_MARK) return (
                        level == SECONDARY
                    )
                    ? ACCENTS.indexOf(letter) + 2
                    : -1;
                if (level != PRIMARY) return level == TERTIARY && Character.isUpperCase(letter) ? 1 : 0;
                return PUNCTUATION.indexOf(letter) >= 0 ? PUNCTUATION.indexOf(letter) : Character.toLowerCase(letter);
            })
            .filter(weight -> weight >= 0)
            .toArray();
    }

    public int compare(String left, String right) {
        int order = 0;
        for (int level = PRIMARY; level <= strength && order == 0; level++) order = level == IDENTICAL
            ? left.compareTo(right)
            : Arrays.compare(key(left, level), key(right, level));
        return Integer.signum(order);
    }

    @Override
    public int compare(Object left, Object right) {
        return compare((String) left, (String) right);
    }

    public boolean equals(String left, String right) {
        return compare(left, right) == 0;
    }
}
