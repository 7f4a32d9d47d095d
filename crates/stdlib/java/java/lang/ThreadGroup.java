package java.lang;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

public class ThreadGroup implements Thread.UncaughtExceptionHandler {

    static final class Main {

        static final ThreadGroup GROUP = new ThreadGroup(new ThreadGroup(null, "system", null), "main", null);
    }

    private final ThreadGroup parent;
    private final String name;
    /** The threads of this group and of those below it, as far as they may be alive. */
    private final Set<Thread> threads = new LinkedHashSet<>();

    private ThreadGroup(ThreadGroup parent, String name, Void unchecked) {
        this.parent = parent;
        this.name = name;
    }

    public ThreadGroup(String name) {
        this(Thread.currentThread().getThreadGroup(), name);
    }

    public ThreadGroup(ThreadGroup parent, String name) {
        this(Objects.requireNonNull(parent), name, null);
    }

    public final String getName() {
        return name;
    }

    public final ThreadGroup getParent() {
        return parent;
    }

    public final int getMaxPriority() {
        return Thread.MAX_PRIORITY;
    }

    public final boolean parentOf(ThreadGroup other) {
        return other != null && (other == this || parentOf(other.parent));
    }

    private Stream<Thread> alive() {
        return Thread.alive().stream().filter(thread -> parentOf(thread.getThreadGroup()));
    }

    public int activeCount() {
        return (int) alive().count();
    }

    public int enumerate(Thread[] target) {
        Object[] found = alive().limit(target.length).toArray();
        System.arraycopy(found, 0, target, 0, found.length);
        return found.length;
    }

    public final void interrupt() {
        alive().forEach(Thread::interrupt);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (parent != null) parent.uncaughtException(thread, failure);
        else Thread.reportUncaught(thread, failure);
    }

    @Override
    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=" + getMaxPriority() + "]";
    }
}
