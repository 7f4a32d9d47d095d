package ark.internal;

/** Starts and ends a program. What threads add to that is behind hooks, so other programs leave it out. */
public final class Launcher {

    /** Takes the first thread's uncaught exception, once a handler has been set. */
    public static Thread.UncaughtExceptionHandler handler;
    /** Waits for the other threads. */
    public static Runnable afterMain;
    /** Runs the shutdown hooks. */
    public static Runnable beforeExit;

    private Launcher() {}

    static void run() {
        int status = 0;
        try {
            Intrinsics.main();
        } catch (Throwable failure) {
            status = 1;
            if (handler != null) handler.uncaughtException(null, failure);
            else report("main", failure);
        }
        if (afterMain != null) afterMain.run();
        exit(status);
    }

    public static void report(String thread, Throwable failure) {
        Host.writeString(
            Intrinsics.thread(),
            2,
            "Exception in thread \"" + thread + "\" " + Traces.describe(failure),
            '?'
        );
    }

    public static void exit(int status) {
        if (beforeExit != null) beforeExit.run();
        Host.exit(Intrinsics.thread(), status);
    }

    static String[] arguments() {
        int count = 0;
        while (Host.argument(Intrinsics.thread(), count + 1) != null) count++;
        String[] arguments = new String[count];
        for (int i = 0; i < count; i++) arguments[i] = Host.argument(Intrinsics.thread(), i + 1);
        return arguments;
    }
}
