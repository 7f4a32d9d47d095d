package java.io;

import java.util.function.IntPredicate;

public class StreamTokenizer {

    public static final int TT_EOF = -1, TT_EOL = '\n', TT_NUMBER = -2, TT_WORD = -3;
    private static final int NOTHING = -4;
    public int ttype = NOTHING;
    public double nval;
    public String sval;
    private final Reader in;
    private int next = ' ', line = 1;
    private boolean isPushedBack, reportsLineEnds;

    public StreamTokenizer(Reader in) {
        this.in = in;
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

    private int take() throws IOException {
        int unit = next;
        next = in.read();
        return unit;
    }

    private String takeWhile(IntPredicate test) throws IOException {
        StringBuilder text = new StringBuilder();
        while (next >= 0 && test.test(next)) text.append((char) take());
        return text.toString();
    }

    private static boolean isNumeric(int unit) {
        return Character.isDigit(unit) || unit == '.';
    }

    public int nextToken() throws IOException {
        if (isPushedBack) {
            isPushedBack = false;
            return ttype;
        }
        sval = null;
        while ((next >= 0 && next <= ' ') || next == '/') {
            if (next == '/') takeWhile(unit -> unit != '\n');
            else if (take() == '\n' && ++line > 0 && reportsLineEnds) return ttype = TT_EOL;
        }
        if (Character.isLetter(next)) {
            sval = takeWhile(unit -> Character.isLetter(unit) || isNumeric(unit) || unit == '-');
            return ttype = TT_WORD;
        }
        int first = next < 0 || isNumeric(next) ? next : take();
        if (isNumeric(first) || (first == '-' && isNumeric(next))) {
            nval = (first == '-' ? -1 : 1) * Double.parseDouble("0" + takeWhile(StreamTokenizer::isNumeric));
            return ttype = TT_NUMBER;
        }
        if (first == '"' || first == '\'') {
            sval = takeWhile(unit -> unit != first && unit != '\n');
            if (next == first) take();
        }
        return ttype = first;
    }
}
