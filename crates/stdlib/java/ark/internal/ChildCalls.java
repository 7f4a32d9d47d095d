package ark.internal;

/** The runtime's child processes and pipes. */
public final class ChildCalls {

    public static final int KILL = 9, TERMINATE = 15;

    private ChildCalls() {}

    public static native long pipeCreate();

    public static native long childSpawn(
        long thread,
        String path,
        String arguments,
        String environment,
        String folder,
        int[] streams
    );

    public static native long childWait(long thread, int child);

    public static native long childSignal(int child, int signal);

    public static native long bytesWaiting(int descriptor);
}
