package java.text;

public final class StringCharacterIterator implements CharacterIterator {

    private final String text;
    private int index;

    public StringCharacterIterator(String text) {
        this.text = text;
    }

    @Override
    public char setIndex(int position) {
        if (position < 0 || position > text.length()) throw new IllegalArgumentException("Invalid index");
        index = position;
        return current();
    }

    @Override
    public int getIndex() {
        return index;
    }

    @Override
    public int getBeginIndex() {
        return 0;
    }

    @Override
    public int getEndIndex() {
        return text.length();
    }

    @Override
    public char current() {
        return index < text.length() ? text.charAt(index) : DONE;
    }

    @Override
    public char first() {
        return setIndex(0);
    }

    @Override
    public char last() {
        return setIndex(Math.max(text.length() - 1, 0));
    }

    @Override
    public char next() {
        return setIndex(Math.min(index + 1, text.length()));
    }

    @Override
    public char previous() {
        return index == 0 ? DONE : setIndex(index - 1);
    }
}
