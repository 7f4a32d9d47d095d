package java.lang;

import ark.internal.Host;
import ark.internal.Intrinsics;
import ark.internal.Launcher;
import java.util.ArrayList;
import java.util.List;

public class Runtime {

    private static final Runtime CURRENT = new Runtime();
    private List<Thread> hooks;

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
        if (hooks == null) {
            hooks = new ArrayList<>();
            Launcher.beforeExit = this::runHooks;
        }
        if (hooks.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
        hooks.add(hook);
    }

    public synchronized boolean removeShutdownHook(Thread hook) {
        return hooks != null && hooks.remove(hook);
    }

    private void runHooks() {
        for (Thread hook : hooks) hook.start();
        for (Thread hook : hooks) hook.awaitEnd();
    }
}
