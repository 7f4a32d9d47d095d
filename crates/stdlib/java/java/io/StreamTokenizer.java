package java.io;

import java.nio.charset.StandardCharsets;
import java.util.function.IntPredicate;

public class StreamTokenizer {

    public static final int TT_EOF = -1, TT_EOL = '\n', TT_NUMBER = -2, TT_WORD = -3;
    private static final int NOTHING = -4, UNREAD = -5;
    private static final int SPACE = 1, DIGIT = 2, LETTER = 4, QUOTE = 8, COMMENT = 16;

    public int ttype = NOTHING;
    public double nval;
    public String sval;
    private final Reader in;
    private final int[] roles = new int[256];
    private int next = UNREAD, line = 1;
    private boolean isPushedBack, reportsLineEnds, lowersCase;

    public StreamTokenizer(Reader in) {
        this.in = in;
        wordChars('a', 'z');
        wordChars('A', 'Z');
        wordChars(160, 255);
        whitespaceChars(0, ' ');
        commentChar('/');
        quoteChar('"');
        quoteChar('\'');
        parseNumbers();
    }

    @Deprecated
    public StreamTokenizer(InputStream in) {
        this(new InputStreamReader(in, StandardCharsets.ISO_8859_1));
    }

    private void assign(int low, int high, int role, boolean keepsOthers) {
        for (int unit = Math.max(low, 0); unit <= Math.min(high, 255); unit++) {
            roles[unit] = keepsOthers ? roles[unit] | role : role;
        }
    }

    public void resetSyntax() {
        ordinaryChars(0, 255);
    }

    public void wordChars(int low, int high) {
        assign(low, high, LETTER, true);
    }

    public void whitespaceChars(int low, int high) {
        assign(low, high, SPACE, false);
    }

    public void ordinaryChars(int low, int high) {
        assign(low, high, 0, false);
    }

    public void ordinaryChar(int unit) {
        ordinaryChars(unit, unit);
    }

    public void commentChar(int unit) {
        assign(unit, unit, COMMENT, false);
    }

    public void quoteChar(int unit) {
        assign(unit, unit, QUOTE, false);
    }

    public void parseNumbers() {
        assign('0', '9', DIGIT, true);
        assign('-', '.', DIGIT, true);
    }

    public void lowerCaseMode(boolean isOn) {
        lowersCase = isOn;
    }

    public void eolIsSignificant(boolean isSignificant) {
        reportsLineEnds = isSignificant;
    }

    public void pushBack() {
        isPushedBack = ttype != NOTHING;
    }

    public int lineno() {
        return line;
    }

    private int peek() throws IOException {
        return next == UNREAD ? next = in.read() : next;
    }

    private int take() throws IOException {
        int unit = peek();
        next = UNREAD;
        return unit;
    }

    private boolean eat(int unit) throws IOException {
        return peek() == unit && take() == unit;
    }

    private String takeWhile(IntPredicate test) throws IOException {
        StringBuilder text = new StringBuilder();
        while (peek() >= 0 && test.test(next)) text.append((char) take());
        return text.toString();
    }

    private boolean is(int unit, int role) {
        return unit >= 0 && ((unit < roles.length ? roles[unit] : LETTER) & role) != 0;
    }

    private static boolean isDigit(int unit) {
        return unit >= '0' && unit <= '9';
    }

    private static boolean endsLine(int unit) {
        return unit == '\n' || unit == '\r';
    }

    public int nextToken() throws IOException {
        if (!isPushedBack) ttype = scan();
        isPushedBack = false;
        return ttype;
    }

    private int scan() throws IOException {
        sval = null;
        while (is(peek(), SPACE) || (next != '/' && is(next, COMMENT) && !is(next, LETTER | DIGIT))) {
            if (!is(next, SPACE)) {
                take();
                takeWhile(unit -> !endsLine(unit));
                continue;
            }
            int space = take();
            if (space == '\r') eat('\n');
            if (!endsLine(space)) continue;
            line++;
            if (reportsLineEnds) return TT_EOL;
        }
        if (is(next, DIGIT)) return number();
        if (is(next, LETTER)) {
            String word = takeWhile(unit -> is(unit, LETTER | DIGIT));
            sval = lowersCase ? word.toLowerCase() : word;
            return TT_WORD;
        }
        int first = take();
        if (first == '/' && skipComment()) return scan();
        if (is(first, QUOTE)) sval = quoted(first);
        return first;
    }

    private int number() throws IOException {
        boolean isNegative = eat('-');
        if (isNegative && peek() != '.' && !isDigit(next)) return '-';
        String whole = takeWhile(StreamTokenizer::isDigit), fraction = eat('.')
            ? takeWhile(StreamTokenizer::isDigit)
            : "";
        nval = (isNegative ? -1 : 1) * Double.parseDouble("0" + whole + "." + fraction);
        return TT_NUMBER;
    }

    private String quoted(int quote) throws IOException {
        StringBuilder text = new StringBuilder();
        while (peek() >= 0 && !endsLine(next) && !eat(quote)) text.append((char) (eat('\\') ? escaped() : take()));
        return text.toString();
    }

    private int escaped() throws IOException {
        int value = 0, digits = 0;
        for (; digits < 3 && value < 32 && peek() >= '0' && next <= '7'; digits++) value = 8 * value + take() - '0';
        if (digits > 0) return value;
        int unit = take(), index = "abfnrtv".indexOf(unit);
        return index < 0 ? unit : "\7\b\f\n\r\t\13".charAt(index);
    }

    private boolean skipsLineComments, skipsBlockComments;

    public void slashSlashComments(boolean isOn) {
        skipsLineComments = isOn;
    }

    public void slashStarComments(boolean isOn) {
        skipsBlockComments = isOn;
    }

    /** After a slash, skips the rest of a comment if one begins. */
    private boolean skipComment() throws IOException {
        if (skipsBlockComments && eat('*')) {
            for (int unit; (unit = take()) >= 0 && !(unit == '*' && eat('/'));) if (unit == '\n') line++;
            return true;
        }
        if (!(skipsLineComments && eat('/')) && !is('/', COMMENT)) return false;
        takeWhile(unit -> !endsLine(unit));
        return true;
    }

    @Override
    public String toString() {
        String token =
            switch (ttype) {
                case TT_EOF -> "EOF";
                case TT_EOL -> "EOL";
                case TT_NUMBER -> "n=" + nval;
                case NOTHING -> "NOTHING";
                default -> sval != null ? sval : "'" + (char) ttype + "'";
            };
        return "Token[" + token + "], line " + line;
    }
}
