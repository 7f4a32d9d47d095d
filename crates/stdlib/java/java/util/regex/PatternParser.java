package java.util.regex;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** Turns the text of a pattern into steps. */
final class PatternParser {

    /** A run of steps, whose last has no successor yet. */
    record Chain(Step first, Step last) {
        Chain(Step only) {
            this(only, only);
        }
        Chain then(Chain rest) {
            last.next = rest.first;
            return new Chain(first, rest.last);
        }
        Chain then(Step step) {
            return then(new Chain(step));
        }
    }

    private final String source, text;
    private int position, flags;
    int groups, slots;
    final Map<String, Integer> names = new HashMap<>();

    PatternParser(String source, int flags) {
        this.source = source;
        this.flags = flags;
        text = unquote(has(Pattern.LITERAL) ? Pattern.quote(source) : source);
    }

    /** Replaces each quoted stretch with escapes. */
    private static String unquote(String pattern) {
        StringBuilder result = new StringBuilder();
        boolean isQuoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char unit = pattern.charAt(i);
            if (pattern.startsWith(isQuoted ? "\\E" : "\\Q", i)) {
                isQuoted = !isQuoted;
                i++;
            } else if (isQuoted) result.append(unit < 128 && !Character.isLetterOrDigit(unit) ? "\\" : "").append(unit);
            else if (result.append(unit).length() > 0 && unit == '\\' && i + 1 < pattern.length()) result.append(
                pattern.charAt(++i)
            );
        }
        return result.toString();
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private PatternSyntaxException error(String description, int offset) {
        return new PatternSyntaxException(description, source, position + offset);
    }

    private int peek() {
        while (
            has(Pattern.COMMENTS) &&
            position < text.length() &&
            (text.charAt(position) == '#' || Character.isWhitespace(text.charAt(position)))
        ) {
            position = text.charAt(position) == '#' ? (text + "\n").indexOf('\n', position) : position + 1;
        }
        return position < text.length() ? text.codePointAt(position) : -1;
    }

    private int take() {
        if (position >= text.length()) return -1;
        int letter = text.codePointAt(position);
        position += Character.charCount(letter);
        return letter;
    }

    private boolean eat(String expected) {
        peek();
        boolean found = text.startsWith(expected, position);
        if (found) position += expected.length();
        return found;
    }

    private String until(char end) {
        int stop = text.indexOf(end, position);
        if (stop < 0) throw error("Unclosed name", 0);
        String name = text.substring(position, stop);
        position = stop + 1;
        return name;
    }

    private int number(int radix, int mostDigits, int limit) {
        int value = -1;
        for (
            int digit;
            mostDigits-- > 0 &&
            position < text.length() &&
            (digit = Character.digit(text.charAt(position), radix)) >= 0 &&
            (value < 0 || (long) value * radix + digit <= limit);
            position++
        ) value = Math.max(value, 0) * radix + digit;
        return value;
    }

    Step parse() {
        Chain chain = alternatives();
        if (position < text.length()) throw error("Unmatched closing ')'", -1);
        return chain.then(new Step.Assertion(Matcher::accept)).first;
    }

    private static Chain empty() {
        return assertion((matcher, index) -> true);
    }

    private static Chain assertion(Step.Test test) {
        return new Chain(new Step.Assertion(test));
    }

    private Chain alternatives() {
        Chain only = sequence();
        if (peek() != '|') return only;
        Step.Choice choice = new Step.Choice();
        Step join = empty().first;
        choice.alternatives.add(only.then(join).first);
        while (eat("|")) choice.alternatives.add(sequence().then(join).first);
        return new Chain(choice, join);
    }

    private Chain sequence() {
        Chain chain = null;
        while (peek() >= 0 && peek() != '|' && peek() != ')') {
            Chain item = quantified(atom());
            chain = chain == null ? item : chain.then(item);
        }
        return chain == null ? empty() : chain;
    }

    private Chain quantified(Chain item) {
        int min = peek() == '+' ? 1 : 0, max = peek() == '?' ? 1 : Integer.MAX_VALUE;
        if (eat("{")) {
            if ((min = number(10, 10, Integer.MAX_VALUE)) < 0) throw error("Illegal repetition", 0);
            max = !eat(",") ? min : peek() == '}' ? max : number(10, 10, Integer.MAX_VALUE);
            if (!eat("}")) throw error("Unclosed counted closure", 0);
            if (max < min) throw error("Illegal repetition range", -1);
        } else if (!eat("*") && !eat("+") && !eat("?")) return item;
        boolean isLazy = eat("?"), isPossessive = !isLazy && eat("+");
        if (item.first == item.last && item.first instanceof Step.Characters run && run.min == 1 && run.max == 1) {
            run.min = min;
            run.max = max;
            run.isLazy = isLazy;
            run.isPossessive = isPossessive;
            return item;
        }
        Step.Loop loop = new Step.Loop(item.first, (slots += 2) - 2, min, max, isLazy);
        item.then(assertion(loop::again));
        return isPossessive ? atomic(new Chain(loop)) : new Chain(loop);
    }

    private static Chain atomic(Chain body) {
        Step first = body.then(assertion((matcher, index) -> (matcher.reached = index) >= 0)).first;
        return new Chain(new Step.Jump((matcher, index) -> first.match(matcher, index) ? matcher.reached : -1));
    }

    private static Chain characters(IntPredicate set) {
        return new Chain(new Step.Characters(set));
    }

    private IntPredicate range(int first, int last) {
        IntPredicate exact = letter -> letter >= first && letter <= last;
        int foldedBelow = !has(Pattern.CASE_INSENSITIVE)
            ? 0
            : has(Pattern.UNICODE_CASE | Pattern.UNICODE_CHARACTER_CLASS) ? Integer.MAX_VALUE : 128;
        return foldedBelow == 0
            ? exact
            : letter ->
                exact.test(letter) ||
                (letter < foldedBelow &&
                    (exact.test(Character.toLowerCase(letter)) || exact.test(Character.toUpperCase(letter))));
    }

    private IntPredicate lineEnds() {
        return CharacterSets.ranges(has(Pattern.UNIX_LINES) ? "\n\n" : "\n\n\r\r\u0085\u0085\u2028\u2029");
    }

    private Chain lineEnd(boolean isAnyLine) {
        IntPredicate ends = lineEnds();
        return assertion((matcher, index) -> {
            if (index == matcher.to) return matcher.hitEnd = true;
            boolean isLast = index + (matcher.text.startsWith("\r\n", index) ? 2 : 1) == matcher.to;
            return (
                (isAnyLine || isLast) &&
                ends.test(matcher.text.charAt(index)) &&
                !matcher.text.startsWith("\r\n", index - 1)
            );
        });
    }

    private Chain atom() {
        int letter = take();
        IntPredicate ends = lineEnds();
        return switch (letter) {
            case '(' -> group();
            case '[' -> characters(set());
            case '.' -> characters(has(Pattern.DOTALL) ? unit -> true : ends.negate());
            case '$' -> lineEnd(has(Pattern.MULTILINE));
            case '^' -> !has(Pattern.MULTILINE)
                ? assertion((matcher, index) -> index == matcher.from)
                : assertion(
                    (matcher, index) ->
                        index < matcher.to &&
                        (index == matcher.from ||
                            (ends.test(matcher.text.charAt(index - 1)) && !matcher.text.startsWith("\r\n", index - 1)))
                );
            case '\\' -> escape();
            case '*', '+', '?' -> throw error("Dangling meta character '" + (char) letter + "'", -1);
            case '{' -> throw error("Illegal repetition", 0);
            default -> characters(range(letter, letter));
        };
    }

    private Chain escape() {
        IntPredicate named = escapedSet(), word = CharacterSets.escape('w', has(Pattern.UNICODE_CHARACTER_CLASS));
        if (named != null) return characters(named);
        int letter = take();
        switch (letter) {
            case 'A':
                return assertion((matcher, index) -> index == matcher.from);
            case 'z':
                return assertion((matcher, index) -> index == matcher.to);
            case 'Z':
                return lineEnd(false);
            case 'G':
                return assertion((matcher, index) -> index == matcher.previousEnd);
            case 'b', 'B':
                return assertion(
                    (matcher, index) ->
                        ((index > matcher.from && word.test(matcher.text.codePointBefore(index))) !=
                            (index < matcher.to && word.test(matcher.text.codePointAt(index)))) ==
                        (letter == 'b')
                );
            case 'R':
                Step.Characters vertical = new Step.Characters(CharacterSets.escape('v', false));
                return new Chain(
                    new Step.Jump((matcher, index) ->
                        index + 2 <= matcher.to && matcher.text.startsWith("\r\n", index)
                            ? index + 2
                            : vertical.advance(matcher, index)
                    )
                );
            case 'k':
                Integer group = eat("<") ? names.get(until('>')) : null;
                if (group == null) throw error("named capturing group does not exist", -1);
                return backReference(group);
            default:
                if (letter < '1' || letter > '9') {
                    int unit = escapedLetter(letter);
                    return characters(range(unit, unit));
                }
                position--;
                return backReference(number(10, 3, groups));
        }
    }

    private Chain backReference(int group) {
        boolean ignoresCase = has(Pattern.CASE_INSENSITIVE);
        return new Chain(
            new Step.Jump((matcher, index) -> {
                int start = group > matcher.groupCount() ? -1 : matcher.groups[2 * group], length = start < 0
                    ? 0
                    : matcher.groups[2 * group + 1] - start;
                return (
                        start >= 0 &&
                        index + length <= matcher.to &&
                        matcher.text.regionMatches(ignoresCase, index, matcher.text, start, length)
                    )
                    ? index + length
                    : -1;
            })
        );
    }

    private IntPredicate escapedSet() {
        int start = position, letter = take();
        if (letter == 'p' || letter == 'P') {
            String name = eat("{") ? until('}') : Character.toString(take());
            IntPredicate set = CharacterSets.named(name);
            if (set == null) throw error("Unknown character property name {" + name + "}", -1);
            return letter == 'p' ? set : set.negate();
        }
        IntPredicate set = CharacterSets.escape(letter, has(Pattern.UNICODE_CHARACTER_CLASS));
        if (set == null) position = start;
        return set;
    }

    private int escapedLetter(int letter) {
        int simple = "tnrfae".indexOf(letter), value =
            switch (letter) {
                case '0' -> number(8, 3, 0xff);
                case 'x' -> eat("{") ? Integer.parseInt(until('}'), 16) : number(16, 2, 0xff);
                case 'u' -> number(16, 4, 0xffff);
                case 'c' -> take() ^ 64;
                default -> simple >= 0
                    ? "\t\n\r\f\7\33".charAt(simple)
                    : letter < 128 && Character.isLetter(letter) ? -1 : letter;
            };
        if (value < 0) throw error(
            letter < 0 ? "Unescaped trailing backslash" : "Illegal/unsupported escape sequence",
            letter < 0 ? 0 : -1
        );
        return letter == 'u' && Character.isHighSurrogate((char) value) && eat("\\u")
            ? Character.toCodePoint((char) value, (char) number(16, 4, 0xffff))
            : value;
    }

    private IntPredicate set() {
        boolean isNegated = eat("^");
        IntPredicate all = letter -> true, union = null;
        while (union == null || !eat("]")) {
            if (peek() < 0) throw error("Unclosed character class", -1);
            if (union != null && eat("&&")) {
                all = all.and(union);
                union = null;
                continue;
            }
            IntPredicate item = eat("[") ? set() : setItem();
            union = union == null ? item : union.or(item);
        }
        return isNegated ? all.and(union).negate() : all.and(union);
    }

    private IntPredicate setItem() {
        int first = take();
        if (first == '\\') {
            IntPredicate named = escapedSet();
            if (named != null) return named;
            first = escapedLetter(take());
        }
        if (text.startsWith("-]", position) || text.startsWith("-[", position) || !eat("-")) return range(first, first);
        int last = eat("\\") ? escapedLetter(take()) : take();
        if (last < first) throw error("Illegal character range", -1);
        return range(first, last);
    }

    private Chain body(int outerFlags) {
        Chain body = alternatives();
        if (!eat(")")) throw error("Unclosed group", 0);
        flags = outerFlags;
        return body;
    }

    private Chain lookAround(boolean isBehind, boolean wanted) {
        int slot = slots++;
        Step first = body(flags).then(assertion((matcher, index) -> !isBehind || index == matcher.slots[slot])).first;
        return assertion((matcher, index) -> {
            matcher.slots[slot] = index;
            for (int start = index; start >= (isBehind ? Math.max(matcher.from, index - 256) : index); start--) if (
                first.match(matcher, start)
            ) return wanted;
            return !wanted;
        });
    }

    private Chain group() {
        int outerFlags = flags;
        if (eat("?=") || eat("?!")) return lookAround(false, text.charAt(position - 1) == '=');
        if (eat("?<=") || eat("?<!")) return lookAround(true, text.charAt(position - 1) == '=');
        if (eat("?>")) return atomic(body(outerFlags));
        if (eat("?<")) {
            if (names.put(until('>'), groups + 1) != null) throw error("Named capturing group is already defined", -1);
        } else if (eat("?")) {
            for (boolean sets = true; !eat(":");) {
                if (eat(")")) return empty();
                if (eat("-")) sets = false;
                int bit = "dixm.su.U".indexOf(take());
                if (bit < 0) throw error("Unknown inline modifier", -1);
                flags = sets ? flags | (1 << bit) : flags & ~(1 << bit);
            }
            return empty().then(body(outerFlags));
        }
        int group = ++groups, slot = slots++;
        return new Chain(new Step.Open(slot)).then(body(outerFlags)).then(new Step.Close(slot, group));
    }
}
