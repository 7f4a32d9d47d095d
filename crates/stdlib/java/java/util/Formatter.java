package java.util;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;

public final class Formatter implements Closeable, Flushable {

    private final Appendable target;
    private final Locale locale;
    private IOException failure;

    public Formatter() {
        this(Locale.getDefault());
    }

    public Formatter(Locale locale) {
        this(new StringBuilder(), locale);
    }

    public Formatter(Appendable target) {
        this(target, Locale.getDefault());
    }

    public Formatter(Appendable target, Locale locale) {
        this.target = target;
        this.locale = locale;
    }

    public Appendable out() {
        return target;
    }

    public Locale locale() {
        return locale;
    }

    public IOException ioException() {
        return failure;
    }

    @Override
    public String toString() {
        return target.toString();
    }

    @Override
    public void flush() {
        try {
            if (target instanceof Flushable stream) stream.flush();
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void close() {
        try {
            if (target instanceof Closeable stream) stream.close();
        } catch (IOException e) {
            failure = e;
        }
    }

    public Formatter format(String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public Formatter format(Locale locale, String format, Object... arguments) {
        try {
            int done = 0, ordinary = 0, index = -1;
            for (int percent; (percent = format.indexOf('%', done)) >= 0;) {
                FormatSpecifier specifier = new FormatSpecifier(format, percent, locale == null ? Locale.ROOT : locale);
                target.append(format, done, percent);
                done = specifier.end;
                if (specifier.takesArgument()) {
                    index = specifier.has('<') ? index : specifier.position > 0 ? specifier.position - 1 : ordinary++;
                    if (
                        index < 0 || (arguments != null && index >= arguments.length)
                    ) throw new MissingFormatArgumentException(
                        "Format specifier '" + format.substring(percent, done) + "'"
                    );
                }
                target.append(
                    specifier.format(arguments == null || !specifier.takesArgument() ? null : arguments[index])
                );
            }
            target.append(format, done, format.length());
        } catch (IOException e) {
            failure = e;
        }
        return this;
    }
}
