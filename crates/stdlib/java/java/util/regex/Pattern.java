package java.util.regex;

import ark.internal.Intrinsics;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

public final class Pattern implements Serializable {

    public static final int UNIX_LINES = 1, CASE_INSENSITIVE = 2, COMMENTS = 4, MULTILINE = 8, LITERAL = 16, DOTALL =
        32, UNICODE_CASE = 64, UNICODE_CHARACTER_CLASS = 256;
    private static final Pattern[] RECENT = new Pattern[64];
    private final String source;
    private final int flags;
    final Step first;
    /** The ASCII characters that a match may start with. */
    private final boolean[] starts = new boolean[128];
    final int groups, slots;
    final Map<String, Integer> names;

    private Pattern(String source, int flags) {
        PatternParser parser = new PatternParser(source, flags);
        this.source = source;
        this.flags = flags;
        first = parser.parse();
        groups = parser.groups;
        slots = parser.slots;
        names = parser.names;
        for (int unit = 0; unit < starts.length; unit++) starts[unit] = first.mayStartWith(unit);
    }

    /** The first index where a match may start, or else {@code last}. */
    int nextStart(String text, int index, int last) {
        for (int unit; index < last && (unit = text.charAt(index)) < starts.length && !starts[unit];) index++;
        return index;
    }

    public static Pattern compile(String regex) {
        return cached(regex);
    }

    public static Pattern compile(String regex, int flags) {
        return new Pattern(regex, flags);
    }

    /** For the library: patterns are immutable, so one that was compiled lately can be used again. */
    public static Pattern cached(String regex) {
        int slot = regex.hashCode() & (RECENT.length - 1);
        Pattern pattern = Intrinsics.getVolatile(RECENT[slot]);
        if (pattern == null || !pattern.source.equals(regex)) Intrinsics.setVolatile(
            RECENT[slot],
            pattern = new Pattern(regex, 0)
        );
        return pattern;
    }

    public static boolean matches(String regex, CharSequence text) {
        return cached(regex).matcher(text).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public String pattern() {
        return source;
    }

    public int flags() {
        return flags;
    }

    @Override
    public String toString() {
        return source;
    }

    public Map<String, Integer> namedGroups() {
        return Map.copyOf(names);
    }

    public Matcher matcher(CharSequence text) {
        return new Matcher(this, text);
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence text, int limit) {
        return split(text.toString(), limit, false);
    }

    public String[] splitWithDelimiters(CharSequence text, int limit) {
        return split(text.toString(), limit, true);
    }

    public Stream<String> splitAsStream(CharSequence text) {
        return Stream.of(split(text));
    }

    private String[] split(String text, int limit, boolean keepsSeparators) {
        List<String> parts = new ArrayList<>();
        int start = 0, count = 1;
        for (Matcher matcher = matcher(text); count != limit && matcher.find();) {
            if (matcher.end() == 0) continue;
            parts.add(text.substring(start, matcher.start()));
            if (keepsSeparators) parts.add(matcher.group());
            start = matcher.end();
            count++;
        }
        parts.add(text.substring(start));
        while (limit == 0 && start > 0 && !parts.isEmpty() && parts.getLast().isEmpty()) parts.removeLast();
        return parts.toArray(new String[0]);
    }
}
