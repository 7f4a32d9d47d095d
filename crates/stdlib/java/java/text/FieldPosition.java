package java.text;

/** Formats accept one of these, but do not record positions in it. */
public class FieldPosition {

    private final int field;
    private int begin, end;

    public FieldPosition(int field) {
        this.field = field;
    }

    public int getField() {
        return field;
    }

    public int getBeginIndex() {
        return begin;
    }

    public int getEndIndex() {
        return end;
    }

    public void setBeginIndex(int index) {
        begin = index;
    }

    public void setEndIndex(int index) {
        end = index;
    }
}
