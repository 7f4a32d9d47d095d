package java.text;

import java.io.Serializable;

public abstract class Format implements Serializable, Cloneable {

    protected Format() {}

    public final String format(Object value) {
        return format(value, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format(Object value, StringBuffer target, FieldPosition position);

    public abstract Object parseObject(String text, ParsePosition position);

    public Object parseObject(String text) throws ParseException {
        return parseOrThrow(text, "Format.parseObject(String) failed");
    }

    final Object parseOrThrow(String text, String message) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Object value = parseObject(text, position);
        if (position.getIndex() == 0) throw new ParseException(message, position.getErrorIndex());
        return value;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
