package ark.internal;

import java.util.Arrays;

/** A value that TypeScript threw. It becomes that value again when TypeScript catches it. */
final class ScriptException extends RuntimeException {

    private final Object thrown;
    private final String text;

    private ScriptException(Object thrown) {
        super(Script.textOfThrown(thrown, false));
        this.thrown = thrown;
        this.text = Script.textOfThrown(thrown, true);
    }

    static Throwable of(Object thrown) {
        return new ScriptException(thrown);
    }

    static String nameOf(Throwable throwable) {
        return throwable.getClass().getName();
    }

    static String messageOf(Throwable throwable) {
        String message = throwable.getMessage();
        return message == null ? "" : message;
    }

    /** Where the error was made. Any other value has no trace of its own, and shows where Java met it. */
    @Override
    public StackTraceElement[] getStackTrace() {
        StackTraceElement[] frames = {};
        for (int index = 0, frame; (frame = Script.frameOfThrown(thrown, index)) >= 0; index++) {
            StackTraceElement element = Traces.element(frame);
            if (element.getMethodName().isEmpty()) continue;
            frames = Arrays.copyOf(frames, frames.length + 1);
            frames[frames.length - 1] = element;
        }
        return frames.length == 0 ? super.getStackTrace() : frames;
    }

    @Override
    public String toString() {
        return text;
    }
}
