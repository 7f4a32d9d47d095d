package java.lang;

import ark.internal.Host;
import ark.internal.Intrinsics;
import ark.internal.Launcher;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

public class Runtime {

    private static final Runtime CURRENT = new Runtime();
    private List<Thread> hooks;
    /** The thread that runs the hooks, and then ends the process. */
    private Thread ending;

    private Runtime() {}

    public static Runtime getRuntime() {
        return CURRENT;
    }

    public int availableProcessors() {
        return Host.processorCount();
    }

    public long maxMemory() {
        return Host.heapLimit(Intrinsics.thread());
    }

    public long totalMemory() {
        return Host.heapSize(Intrinsics.thread());
    }

    public long freeMemory() {
        return totalMemory() - Host.heapUsed(Intrinsics.thread());
    }

    public void gc() {
        System.gc();
    }

    public void exit(int status) {
        System.exit(status);
    }

    public void halt(int status) {
        Host.exit(Intrinsics.thread(), status);
    }

    public synchronized void addShutdownHook(Thread hook) {
        if (ending != null) throw new IllegalStateException("Shutdown in progress");
        if (hooks == null) {
            hooks = new ArrayList<>();
            Launcher.beforeExit = this::runHooks;
            Host.deferInterrupts();
            Thread.startVirtualThread(() -> exit(128 + Host.awaitInterrupt(Intrinsics.thread())));
        }
        if (hooks.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
        hooks.add(hook);
    }

    public synchronized boolean removeShutdownHook(Thread hook) {
        if (ending != null) throw new IllegalStateException("Shutdown in progress");
        return hooks != null && hooks.remove(hook);
    }

    private void runHooks() {
        Thread current = Thread.currentThread();
        synchronized (this) {
            if (hooks.contains(current)) return;
            if (ending == null) ending = current;
        }
        // Any other thread that wants to exit waits here until the process ends.
        while (ending != current) LockSupport.park();
        for (Thread hook : hooks) hook.start();
        for (Thread hook : hooks) hook.awaitEnd();
    }

    public Process exec(String[] command) throws IOException {
        return exec(command, null);
    }

    public Process exec(String[] command, String[] environment) throws IOException {
        return exec(command, environment, null);
    }

    public Process exec(String[] command, String[] environment, File directory) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(directory);
        if (environment != null) {
            builder.environment().clear();
            for (String entry : environment) {
                String[] parts = entry.split("=", 2);
                if (parts.length == 2) builder.environment().put(parts[0], parts[1]);
            }
        }
        return builder.start();
    }

    @Deprecated
    public Process exec(String command) throws IOException {
        return exec(command.strip().split("\\s+"));
    }

    public static final class Version {

        private Version() {}

        public int feature() {
            return 25;
        }

        public int interim() {
            return 0;
        }

        public int update() {
            return 0;
        }

        @Override
        public String toString() {
            return "25";
        }
    }

    public static Version version() {
        return new Version();
    }
}
