package ark.internal;

/** Formats stack traces, using nothing that a small program would not have anyway. */
public final class Traces {

    private final Throwable failure;
    private final Traces enclosing;
    private final StackTraceElement[] frames;

    private Traces(Throwable failure, Traces enclosing) {
        this.failure = failure;
        this.enclosing = enclosing;
        this.frames = failure.getStackTrace();
    }

    public static String describe(Throwable failure) {
        return new Traces(failure, null).describe("", "");
    }

    public static StackTraceElement element(int frame) {
        String function = Host.frameFunction(Intrinsics.thread(), frame);
        int dot = Math.max(function.length() - 1, 0);
        while (dot > 0 && function.charAt(dot) != '.') dot--;
        return new StackTraceElement(
            function.substring(0, dot),
            function.substring(dot == 0 ? 0 : dot + 1),
            Host.frameFile(Intrinsics.thread(), frame),
            Host.frameLine(frame)
        );
    }

    private String describe(String indent, String caption) {
        for (Traces outer = enclosing; outer != null; outer = outer.enclosing) {
            if (outer.failure == failure) return indent + caption + "[CIRCULAR REFERENCE: " + failure + "]\n";
        }
        int own = frames.length;
        for (
            int other = enclosing == null ? 0 : enclosing.frames.length;
            own > 0 && other > 0 && frames[own - 1].equals(enclosing.frames[other - 1]);
            other--
        ) own--;
        String text = indent + caption + failure + "\n";
        for (int i = 0; i < own; i++) text += indent + "\tat " + frames[i] + "\n";
        if (own < frames.length) text += indent + "\t... " + (frames.length - own) + " more\n";
        for (Throwable suppressed : failure.getSuppressed()) text += new Traces(suppressed, this).describe(
            indent + "\t",
            "Suppressed: "
        );
        Throwable cause = failure.getCause();
        return cause == null ? text : text + new Traces(cause, this).describe(indent, "Caused by: ");
    }
}
