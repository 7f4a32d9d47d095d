package java.lang;

import ark.internal.Host;
import ark.internal.Intrinsics;
import ark.internal.Traces;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;

/** Keeps its stack as frame numbers, which become names only when they are asked for. */
public class Throwable implements Serializable {

    private static final int SHALLOW_STACK = 24, DEEPEST_STACK = 1024;
    private final String message;
    /** This very object until a cause is set. */
    private Throwable cause = this;
    private Throwable[] suppressed;
    private boolean allowsSuppressed = true;
    private int[] frames;
    private int depth;
    private StackTraceElement[] trace;

    public Throwable() {
        this((String) null);
    }

    public Throwable(String message) {
        this.message = message;
        fillInStackTrace();
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause);
    }

    protected Throwable(String message, Throwable cause, boolean allowsSuppressed, boolean hasTrace) {
        this.message = message;
        this.cause = cause;
        this.allowsSuppressed = allowsSuppressed;
        if (hasTrace) fillInStackTrace();
    }

    public String getMessage() {
        return message;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause == this ? null : cause;
    }

    public Throwable initCause(Throwable cause) {
        if (this.cause != this) throw new IllegalStateException(
            "Can't overwrite cause with " + (cause == null ? "a null" : cause),
            this
        );
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        return this;
    }

    public final synchronized void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        Objects.requireNonNull(other, "Cannot suppress a null exception.");
        if (!allowsSuppressed) return;
        suppressed = suppressed == null ? new Throwable[1] : Arrays.copyOf(suppressed, suppressed.length + 1);
        suppressed[suppressed.length - 1] = other;
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public Throwable fillInStackTrace() {
        trace = null;
        for (int room = SHALLOW_STACK;; room = DEEPEST_STACK) {
            depth = Host.stackCapture(frames = new int[room]);
            if (depth < room || room == DEEPEST_STACK) return this;
        }
    }

    public StackTraceElement[] getStackTrace() {
        if (trace == null) {
            int first = 0;
            while (first < depth && isOwnFrame(Host.frameFunction(Intrinsics.thread(), frames[first]))) first++;
            StackTraceElement[] elements = new StackTraceElement[depth - first];
            for (int i = 0; i < elements.length; i++) elements[i] = Traces.element(frames[first + i]);
            trace = elements;
        }
        return trace.clone();
    }

    /** Whether the function is part of making this exception. */
    private boolean isOwnFrame(String function) {
        for (Class<?> type = getClass(); type != null; type = type.getSuperclass()) if (
            function.equals(type.getName() + ".<init>")
        ) return true;
        return function.endsWith(".fillInStackTrace");
    }

    public void setStackTrace(StackTraceElement[] elements) {
        trace = elements.clone();
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream stream) {
        stream.print(Traces.describe(this));
    }

    public void printStackTrace(PrintWriter writer) {
        writer.print(Traces.describe(this));
    }

    @Override
    public String toString() {
        String text = getLocalizedMessage();
        return text == null ? getClass().getName() : getClass().getName() + ": " + text;
    }

    /** For the library: the message as it was given, whatever a subclass makes of it. */
    public final String messageField() {
        return message;
    }

    /** For the library: completes an instance on which no constructor has run. */
    public final void restore(String message, Throwable cause) {
        Intrinsics.set(this.message, message);
        this.cause = cause;
        allowsSuppressed = true;
    }
}
