package java.lang;

import ark.internal.Host;
import ark.internal.Intrinsics;
import ark.internal.Launcher;
import ark.internal.Waiting;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;

/** A thread of the operating system, or a virtual one that the runtime schedules. */
public class Thread implements Runnable {

    public static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;
    private static final int NEW = 0, RUNNING = 1, ENDED = 2;
    private static final int NO_PERMIT = 0, PERMITTED = 1, PARKED = 2;

    public enum State {
        NEW,
        RUNNABLE,
        BLOCKED,
        WAITING,
        TIMED_WAITING,
        TERMINATED,
    }

    @FunctionalInterface
    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable failure);
    }

    private static volatile UncaughtExceptionHandler defaultHandler;
    private static long lastId = 1;
    private static int unnamed, running;
    private final Runnable task;
    private final long id, stackSize;
    private volatile String name;
    private volatile int phase;
    private volatile boolean isInterrupted;
    /** When the current wait ends, or 0 if there is none. */
    private volatile long deadline;
    private int permit, priority = NORM_PRIORITY;
    private boolean isDaemon, isVirtual;
    private volatile UncaughtExceptionHandler handler;
    Map<ThreadLocal<?>, Object> locals;

    private Thread(long id) {
        this.id = id;
        task = null;
        stackSize = 0;
        name = "main";
        phase = RUNNING;
        enter(this);
    }

    public Thread() {
        this((Runnable) null);
    }

    public Thread(Runnable task) {
        this(task, "Thread-" + Intrinsics.fetchAdd(unnamed, 1));
    }

    public Thread(String name) {
        this((Runnable) null, name);
    }

    public Thread(Runnable task, String name) {
        this(null, task, name, 0L);
    }

    public Thread(ThreadGroup group, Runnable task, String name, long stackSize) {
        this.task = task;
        this.name = Objects.requireNonNull(name);
        this.stackSize = stackSize;
        id = Intrinsics.fetchAdd(lastId, 1) + 1;
        this.group = group != null ? group : currentThread().group;
        isDaemon = currentThread().isDaemon;
        locals = ThreadLocal.inheritedFrom(currentThread().locals);
    }

    public static Thread currentThread() {
        Thread current = Host.threadObject(Intrinsics.thread());
        if (current == null) Host.threadSetObject(Intrinsics.thread(), current = new Thread(1));
        return current;
    }

    @Override
    public void run() {
        if (task != null) task.run();
    }

    public void start() {
        if (Intrinsics.exchange(phase, NEW, RUNNING) != NEW) throw new IllegalThreadStateException();
        Launcher.afterMain = Thread::awaitOthers;
        if (isVirtual) {
            Host.threadStartVirtual(Intrinsics.thread(), Intrinsics.threadEntry(), this);
            return;
        }
        enter(this);
        if (!isDaemon) Intrinsics.fetchAdd(running, 1);
        if (Host.threadStart(Intrinsics.thread(), Intrinsics.threadEntry(), this, stackSize)) return;
        end();
        throw new OutOfMemoryError("unable to create native thread");
    }

    /** Where a new thread starts. */
    static void begin() {
        Thread thread = currentThread();
        try {
            thread.run();
        } catch (Throwable failure) {
            thread.handle(failure);
        }
        thread.end();
    }

    private void handle(Throwable failure) {
        try {
            getUncaughtExceptionHandler().uncaughtException(this, failure);
        } catch (Throwable ignored) {
            // The specification discards what a handler throws.
        }
    }

    private void end() {
        if (!isVirtual) leave(this);
        locals = null;
        synchronized (this) {
            phase = ENDED;
            notifyAll();
        }
        if (!isDaemon && Intrinsics.fetchAdd(running, -1) == 1) Host.wake(Intrinsics.addressOf(running));
    }

    private static void awaitOthers() {
        Thread main = currentThread();
        Intrinsics.fetchAdd(running, 1);
        main.end();
        for (int count; (count = Intrinsics.getVolatile(running)) != 0;) Host.wait(
            Intrinsics.thread(),
            Intrinsics.addressOf(running),
            count,
            -1
        );
    }

    /** For the library: waits for a permit, an interrupt or a value of {@code System.nanoTime}. It may return early. */
    public final void parkUntil(long deadline) {
        if (!isInterrupted && Intrinsics.exchange(permit, NO_PERMIT, PARKED) == NO_PERMIT) {
            long timeout = deadline == Waiting.FOREVER ? -1 : Math.max(0, deadline - System.nanoTime());
            this.deadline = deadline;
            Host.wait(Intrinsics.thread(), Intrinsics.addressOf(permit), PARKED, timeout);
            this.deadline = 0;
        }
        Intrinsics.setVolatile(permit, NO_PERMIT);
    }

    /** For the library: gives this thread its permit. */
    public final void unpark() {
        int before = NO_PERMIT;
        for (int seen; (seen = Intrinsics.exchange(permit, before, PERMITTED)) != before;) before = seen;
        if (before == PARKED) Host.wake(Intrinsics.addressOf(permit));
    }

    private static void sleepUntil(long deadline) throws InterruptedException {
        Host.flush(Intrinsics.thread());
        while (!interrupted()) {
            if (Waiting.hasPassed(deadline)) return;
            currentThread().parkUntil(deadline);
        }
        throw new InterruptedException("sleep interrupted");
    }

    public static void sleep(long millis) throws InterruptedException {
        sleepUntil(Waiting.deadlineInMillis(millis));
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleepUntil(Waiting.deadlineInMillis(millis) + nanos);
    }

    public static void sleep(Duration duration) throws InterruptedException {
        sleepUntil(Waiting.deadline(duration.toNanos()));
    }

    public static void yield() {
        Host.yield(Intrinsics.thread());
    }

    public static void onSpinWait() {
        Intrinsics.fence();
    }

    public static boolean holdsLock(Object object) {
        return Host.monitorIsHeld(Intrinsics.thread(), Objects.requireNonNull(object));
    }

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    private synchronized boolean joinUntil(long deadline) throws InterruptedException {
        while (isAlive()) if (!Waiting.await(this, deadline)) return false;
        return true;
    }

    synchronized void awaitEnd() {
        Waiting.awaitUninterruptibly(this, () -> !isAlive());
    }

    public final void join() throws InterruptedException {
        joinUntil(Waiting.FOREVER);
    }

    public final void join(long millis) throws InterruptedException {
        joinUntil(millis == 0 ? Waiting.FOREVER : Waiting.deadlineInMillis(millis));
    }

    public final boolean join(Duration duration) throws InterruptedException {
        return joinUntil(Waiting.deadline(duration.toNanos()));
    }

    public void interrupt() {
        isInterrupted = true;
        unpark();
    }

    public boolean isInterrupted() {
        return isInterrupted;
    }

    public static boolean interrupted() {
        Thread current = currentThread();
        if (!current.isInterrupted) return false;
        current.isInterrupted = false;
        return true;
    }

    public final boolean isAlive() {
        return phase == RUNNING;
    }

    public State getState() {
        long end = deadline;
        if (phase == RUNNING && end == 0 && Host.monitorBlocks(Intrinsics.thread(), this)) return State.BLOCKED;
        return phase == NEW
            ? State.NEW
            : phase == ENDED
                ? State.TERMINATED
                : end == 0 ? State.RUNNABLE : end == Waiting.FOREVER ? State.WAITING : State.TIMED_WAITING;
    }

    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        this.name = Objects.requireNonNull(name);
    }

    public long getId() {
        return id;
    }

    public final long threadId() {
        return id;
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        this.priority = priority;
    }

    public final boolean isDaemon() {
        return isDaemon;
    }

    public final void setDaemon(boolean isDaemon) {
        if (isVirtual && !isDaemon) throw new IllegalArgumentException("'false' not legal for virtual threads");
        if (isAlive()) throw new IllegalThreadStateException();
        this.isDaemon = isDaemon;
    }

    public final boolean isVirtual() {
        return isVirtual;
    }

    public ClassLoader getContextClassLoader() {
        return contextLoader != null ? contextLoader : ClassLoader.getSystemClassLoader();
    }

    /** Only the current thread's stack can be seen. */
    public StackTraceElement[] getStackTrace() {
        return this == currentThread() ? new Throwable().getStackTrace() : new StackTraceElement[0];
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler != null ? handler : group != null ? group : Thread::reportUncaught;
    }

    private static void handleMainToo() {
        Launcher.handler = (none, failure) -> currentThread().handle(failure);
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        this.handler = handler;
        handleMainToo();
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
        handleMainToo();
    }

    @Override
    public String toString() {
        return isVirtual
            ? "VirtualThread[#" + id + (name.isEmpty() ? "" : "," + name) + "]"
            : "Thread[#" +
            id +
            "," +
            name +
            "," +
            priority +
            "," +
            (phase == ENDED ? "" : group == null ? "main" : group.getName()) +
            "]";
    }

    public static Builder.OfVirtual ofVirtual() {
        return new VirtualBuilder();
    }

    public static Builder.OfPlatform ofPlatform() {
        return new PlatformBuilder();
    }

    public static Thread startVirtualThread(Runnable task) {
        return ofVirtual().start(task);
    }

    public interface Builder {
        Builder name(String name);
        Builder name(String prefix, long start);
        Builder uncaughtExceptionHandler(UncaughtExceptionHandler handler);
        Thread unstarted(Runnable task);

        default Thread start(Runnable task) {
            Thread thread = unstarted(task);
            thread.start();
            return thread;
        }

        default ThreadFactory factory() {
            return this::unstarted;
        }

        interface OfVirtual extends Builder {
            @Override
            OfVirtual name(String name);

            @Override
            OfVirtual name(String prefix, long start);

            @Override
            OfVirtual uncaughtExceptionHandler(UncaughtExceptionHandler handler);
        }

        interface OfPlatform extends Builder {
            @Override
            OfPlatform name(String name);

            @Override
            OfPlatform name(String prefix, long start);

            @Override
            OfPlatform uncaughtExceptionHandler(UncaughtExceptionHandler handler);

            OfPlatform daemon(boolean isDaemon);
            OfPlatform priority(int priority);
            OfPlatform stackSize(long bytes);

            default OfPlatform daemon() {
                return daemon(true);
            }
        }
    }

    private abstract static class Settings<B extends Builder> {

        String name;
        private long counter = -1;
        private UncaughtExceptionHandler handler;

        public B name(String name) {
            this.name = name;
            counter = -1;
            return (B) this;
        }

        public B name(String prefix, long start) {
            name = prefix;
            counter = start;
            return (B) this;
        }

        public B uncaughtExceptionHandler(UncaughtExceptionHandler handler) {
            this.handler = handler;
            return (B) this;
        }

        synchronized Thread create(Runnable task, String fallbackName, long stackSize) {
            Thread thread = new Thread(
                null,
                Objects.requireNonNull(task),
                name == null ? fallbackName : counter < 0 ? name : name + counter++,
                stackSize
            );
            thread.handler = handler;
            return thread;
        }
    }

    private static final class VirtualBuilder extends Settings<Builder.OfVirtual> implements Builder.OfVirtual {

        @Override
        public Thread unstarted(Runnable task) {
            Thread thread = create(task, "", 0);
            thread.isVirtual = thread.isDaemon = true;
            return thread;
        }
    }

    private static final class PlatformBuilder extends Settings<Builder.OfPlatform> implements Builder.OfPlatform {

        private boolean isDaemon = currentThread().isDaemon;
        private int priority = NORM_PRIORITY;
        private long stackSize;

        @Override
        public OfPlatform daemon(boolean isDaemon) {
            this.isDaemon = isDaemon;
            return this;
        }

        @Override
        public OfPlatform priority(int priority) {
            this.priority = priority;
            return this;
        }

        @Override
        public OfPlatform stackSize(long bytes) {
            stackSize = bytes;
            return this;
        }

        @Override
        public Thread unstarted(Runnable task) {
            Thread thread = create(task, name == null ? "Thread-" + Intrinsics.fetchAdd(unnamed, 1) : name, stackSize);
            thread.setDaemon(isDaemon);
            thread.setPriority(priority);
            return thread;
        }
    }

    /** The list of living platform threads, which the class {@code Thread} guards. */
    private static Thread anyAlive;

    private Thread previousAlive, nextAlive;

    /** Null for the main group. */
    private ThreadGroup group;

    private ClassLoader contextLoader;

    public Thread(ThreadGroup group, Runnable task) {
        this(group, task, "Thread-" + Intrinsics.fetchAdd(unnamed, 1));
    }

    public Thread(ThreadGroup group, String name) {
        this(group, null, name);
    }

    public Thread(ThreadGroup group, Runnable task, String name) {
        this(group, task, name, 0);
    }

    private static synchronized void enter(Thread thread) {
        if ((thread.nextAlive = anyAlive) != null) anyAlive.previousAlive = thread;
        anyAlive = thread;
    }

    private static synchronized void leave(Thread thread) {
        if (thread.previousAlive != null) thread.previousAlive.nextAlive = thread.nextAlive;
        else if (anyAlive == thread) anyAlive = thread.nextAlive;
        if (thread.nextAlive != null) thread.nextAlive.previousAlive = thread.previousAlive;
        thread.previousAlive = thread.nextAlive = null;
    }

    static List<Thread> alive() {
        currentThread();
        List<Thread> threads = new ArrayList<>();
        synchronized (Thread.class) {
            for (Thread thread = anyAlive; thread != null; thread = thread.nextAlive) threads.add(thread);
        }
        return threads.reversed();
    }

    public final ThreadGroup getThreadGroup() {
        return phase == ENDED ? null : group != null ? group : ThreadGroup.Main.GROUP;
    }

    public static int activeCount() {
        return currentThread().getThreadGroup().activeCount();
    }

    public static int enumerate(Thread[] target) {
        return currentThread().getThreadGroup().enumerate(target);
    }

    public final void join(long millis, int nanos) throws InterruptedException {
        join(nanos > 0 ? millis + 1 : millis);
    }

    public void setContextClassLoader(ClassLoader loader) {
        contextLoader = loader;
    }

    static void reportUncaught(Thread thread, Throwable failure) {
        if (defaultHandler != null) defaultHandler.uncaughtException(thread, failure);
        else Launcher.report(thread.name, failure);
    }

    public static Map<Thread, StackTraceElement[]> getAllStackTraces() {
        Map<Thread, StackTraceElement[]> traces = new HashMap<>();
        for (Thread thread : alive()) traces.put(thread, thread.getStackTrace());
        return traces;
    }
}
