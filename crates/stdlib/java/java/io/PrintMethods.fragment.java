package java.io;

import java.util.Locale;

class PrintMethods {

    private boolean hasFailed;

    protected void setError() {
        hasFailed = true;
    }

    protected void clearError() {
        hasFailed = false;
    }

    public boolean checkError() {
        flush();
        return hasFailed;
    }

    public void print(String text) {
        emit(text == null ? "null" : text);
    }

    public void print(Object value) {
        print(String.valueOf(value));
    }

    public void print(char[] chars) {
        print(new String(chars));
    }

    public void println() {
        emitLine("");
    }

    public void println(String text) {
        emitLine(text == null ? "null" : text);
    }

    public void println(Object value) {
        println(String.valueOf(value));
    }

    public void println(char[] chars) {
        println(new String(chars));
    }

    // repeat for boolean char int long float double
    public void print($prim$ value) {
        print(String.valueOf(value));
    }

    public void println($prim$ value) {
        println(String.valueOf(value));
    }

    // end repeat

    public $This$ format(String format, Object... arguments) {
        return format(Locale.getDefault(), format, arguments);
    }

    public $This$ printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public $This$ printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    @Override
    public $This$ append(CharSequence text) {
        print(text);
        return this;
    }

    @Override
    public $This$ append(CharSequence text, int start, int end) {
        return append(text.subSequence(start, end));
    }

    @Override
    public $This$ append(char unit) {
        print(unit);
        return this;
    }
}
