package java.util;

import ark.internal.Checks;

public class StringTokenizer implements Enumeration<Object> {

    private final String text;
    private final boolean returnsSeparators;
    private String separators;
    private int position;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f");
    }

    public StringTokenizer(String text, String separators) {
        this(text, separators, false);
    }

    public StringTokenizer(String text, String separators, boolean returnsSeparators) {
        this.text = Objects.requireNonNull(text);
        this.separators = separators;
        this.returnsSeparators = returnsSeparators;
    }

    private int skip(int index, boolean overSeparators) {
        while (index < text.length() && separators.indexOf(text.charAt(index)) >= 0 == overSeparators) index++;
        return index;
    }

    private int start(int index) {
        return returnsSeparators ? index : skip(index, true);
    }

    private int end(int start) {
        return Math.max(start + 1, skip(start, false));
    }

    public boolean hasMoreTokens() {
        return start(position) < text.length();
    }

    public String nextToken() {
        int start = start(position);
        if (start >= text.length()) Checks.noElement();
        return text.substring(start, position = end(start));
    }

    public String nextToken(String separators) {
        this.separators = separators;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int index = start(position); index < text.length(); index = start(end(index))) count++;
        return count;
    }

    @Override
    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    @Override
    public Object nextElement() {
        return nextToken();
    }
}
