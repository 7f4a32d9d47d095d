package java.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Simple rules for text in alphabets. It has no dictionaries, so it does not find the words of Thai or Chinese. */
public class BreakIterator {

    public static final int DONE = -1;
    private final Pattern piece;
    private int[] boundaries = { 0 };
    private int index;

    private BreakIterator(String piece) {
        this.piece = Pattern.compile("(?s)" + piece + "|.");
    }

    public static BreakIterator getCharacterInstance() {
        return new BreakIterator("\\r\\n|.\\p{M}+");
    }

    public static BreakIterator getWordInstance() {
        String word = "[\\p{L}\\p{M}]+(?:[-_'’.][\\p{L}\\p{M}]+)*", number = "\\p{N}+(?:[.,']\\p{N}+)*";
        return new BreakIterator(
            "(?:[$#](?=\\p{N}))?(?:" + word + "|" + number + "%?)+|[ \\t]*(?:\\r\\n?|\\n)|[ \\t]+"
        );
    }

    public static BreakIterator getLineInstance() {
        String before = "[(\\[{\"]*(?:-(?=\\d))?", after = "[-!?%.,:;)\\]}\"]";
        return new BreakIterator(
            "(?=.)" +
            before +
            "(?:(?!" +
            after +
            ")[^\\s(\\[{]|(?<=\\d)[.,](?=\\d))*" +
            after +
            "*[ \\t]*(?:\\r\\n|[\\r\\n\\f])?"
        );
    }

    public static BreakIterator getSentenceInstance() {
        return new BreakIterator(".*?(?:[!?][.!?\"')]*\\s*|\\.[.\"')]*\\s++(?![\\p{Ll}\\d])|\\z)");
    }

    public static BreakIterator getCharacterInstance(Locale locale) {
        return getCharacterInstance();
    }

    public static BreakIterator getWordInstance(Locale locale) {
        return getWordInstance();
    }

    public static BreakIterator getLineInstance(Locale locale) {
        return getLineInstance();
    }

    public static BreakIterator getSentenceInstance(Locale locale) {
        return getSentenceInstance();
    }

    public void setText(String text) {
        boundaries = IntStream.concat(IntStream.of(0), piece.matcher(text).results().mapToInt(MatchResult::end))
            .distinct()
            .toArray();
        index = 0;
    }

    private int moveTo(int wanted) {
        index = Math.clamp(wanted, 0, boundaries.length - 1);
        return index == wanted ? current() : DONE;
    }

    public int current() {
        return boundaries[index];
    }

    public int first() {
        return moveTo(0);
    }

    public int last() {
        return moveTo(boundaries.length - 1);
    }

    public int next() {
        return next(1);
    }

    public int next(int count) {
        return moveTo(index + count);
    }

    public int previous() {
        return next(-1);
    }

    public boolean isBoundary(int offset) {
        return Arrays.binarySearch(boundaries, offset) >= 0;
    }

    public int following(int offset) {
        int found = Arrays.binarySearch(boundaries, offset);
        return moveTo(found < 0 ? -found - 1 : found + 1);
    }

    public int preceding(int offset) {
        int found = Arrays.binarySearch(boundaries, offset);
        return moveTo(found < 0 ? -found - 2 : found - 1);
    }
}
