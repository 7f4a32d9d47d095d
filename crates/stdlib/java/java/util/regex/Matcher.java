package java.util.regex;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

public final class Matcher implements MatchResult {

    private Pattern pattern;
    String text;
    int from, to, previousEnd, reached;
    /** The start and end of each group, or -1. */
    int[] groups;
    int[] slots;
    boolean hitEnd;
    private boolean mustReachEnd, hasMatch;
    private int searchFrom, appended;

    Matcher(Pattern pattern, CharSequence text) {
        usePattern(pattern).reset(text);
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher usePattern(Pattern pattern) {
        this.pattern = pattern;
        groups = new int[2 * pattern.groups + 2];
        slots = new int[pattern.slots];
        hasMatch = false;
        return this;
    }

    public Matcher reset(CharSequence text) {
        this.text = text.toString();
        return reset();
    }

    public Matcher reset() {
        return region(0, text.length());
    }

    public Matcher region(int start, int end) {
        Objects.checkFromToIndex(start, end, text.length());
        searchFrom = previousEnd = from = start;
        to = end;
        appended = 0;
        hasMatch = false;
        return this;
    }

    public int regionStart() {
        return from;
    }

    public int regionEnd() {
        return to;
    }

    public boolean hitEnd() {
        return hitEnd;
    }

    public boolean hasMatch() {
        return hasMatch;
    }

    boolean accept(int index) {
        groups[1] = index;
        return !mustReachEnd || index == to;
    }

    private boolean search(int start, int last, boolean mustReachEnd) {
        this.mustReachEnd = mustReachEnd;
        hitEnd = hasMatch = false;
        Arrays.fill(groups, -1);
        for (
            ;
            start <= last;
            start += start < to && Character.isHighSurrogate(text.charAt(start))
                ? Character.charCount(text.codePointAt(start))
                : 1
        ) {
            start = pattern.nextStart(text, start, last);
            if (!pattern.first.match(this, start)) continue;
            groups[0] = start;
            previousEnd = groups[1];
            searchFrom = Math.max(previousEnd, start + 1);
            return hasMatch = true;
        }
        return false;
    }

    public boolean matches() {
        return search(from, from, true);
    }

    public boolean lookingAt() {
        return search(from, from, false);
    }

    public boolean find() {
        return search(searchFrom, to, false);
    }

    public boolean find(int start) {
        if (start < 0 || start > text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        return reset().search(start, to, false);
    }

    private int bound(int group, int side) {
        if (!hasMatch) throw new IllegalStateException("No match found");
        if (group < 0 || group > groupCount()) throw new IndexOutOfBoundsException("No group " + group);
        return groups[2 * group + side];
    }

    @Override
    public int start(int group) {
        return bound(group, 0);
    }

    @Override
    public int end(int group) {
        return bound(group, 1);
    }

    @Override
    public String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    @Override
    public int groupCount() {
        return pattern.groups;
    }

    @Override
    public Map<String, Integer> namedGroups() {
        return Collections.unmodifiableMap(pattern.names);
    }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text);
        copy.groups = groups.clone();
        copy.hasMatch = hasMatch;
        return copy;
    }

    public Stream<MatchResult> results() {
        return Stream.generate(() -> find() ? toMatchResult() : null).takeWhile(Objects::nonNull);
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher appendReplacement(StringBuilder result, String template) {
        result.append(text, appended, start());
        for (int i = 0; i < template.length();) {
            char unit = template.charAt(i++);
            if ((unit == '\\' || unit == '$') && i == template.length()) throw new IllegalArgumentException(
                unit == '$' ? "Illegal group reference: group index is missing" : "character to be escaped is missing"
            );
            if (unit != '$') {
                result.append(unit == '\\' ? template.charAt(i++) : unit);
                continue;
            }
            int close = template.charAt(i) == '{' ? template.indexOf('}', i) : -1, number = Character.digit(
                template.charAt(i++),
                10
            );
            if (close < 0 && number < 0) throw new IllegalArgumentException("Illegal group reference");
            while (
                close < 0 &&
                i < template.length() &&
                Character.isDigit(template.charAt(i)) &&
                number * 10 + template.charAt(i) - '0' <= groupCount()
            ) number = number * 10 + template.charAt(i++) - '0';
            result.append(Objects.toString(close < 0 ? group(number) : group(template.substring(i, close)), ""));
            i = Math.max(i, close + 1);
        }
        appended = end();
        return this;
    }

    public Matcher appendReplacement(StringBuffer result, String template) {
        StringBuilder part = new StringBuilder();
        appendReplacement(part, template);
        result.append(part);
        return this;
    }

    public StringBuilder appendTail(StringBuilder result) {
        return result.append(text, appended, text.length());
    }

    public StringBuffer appendTail(StringBuffer result) {
        return result.append(text, appended, text.length());
    }

    private String replace(Function<MatchResult, String> template, int count) {
        StringBuilder result = new StringBuilder();
        for (reset(); count-- > 0 && find();) appendReplacement(result, template.apply(this));
        return appendTail(result).toString();
    }

    public String replaceAll(String template) {
        return replaceAll(match -> template);
    }

    public String replaceAll(Function<MatchResult, String> template) {
        return replace(template, Integer.MAX_VALUE);
    }

    public String replaceFirst(String template) {
        return replaceFirst(match -> template);
    }

    public String replaceFirst(Function<MatchResult, String> template) {
        return replace(template, 1);
    }
}
