package java.lang;

import ark.internal.Intrinsics;
import ark.internal.Waiting;

/** The root of the class hierarchy. */
public class Object {

    public Object() {}

    public final Class<?> getClass() {
        return Intrinsics.mirror(Intrinsics.classOf(this));
    }

    public int hashCode() {
        return System.identityHashCode(this);
    }

    public boolean equals(Object other) {
        return this == other;
    }

    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    protected Object clone() throws CloneNotSupportedException {
        return shallowCopy();
    }

    /** The compiler overrides this in each class that is {@code Cloneable}. */
    Object shallowCopy() throws CloneNotSupportedException {
        throw new CloneNotSupportedException(getClass().getName());
    }

    protected void finalize() throws Throwable {}

    public final void notify() {
        Waiting.signal(this, false);
    }

    public final void notifyAll() {
        Waiting.signal(this, true);
    }

    public final void wait() throws InterruptedException {
        wait(0);
    }

    public final void wait(long millis) throws InterruptedException {
        Waiting.await(this, millis == 0 ? Waiting.FOREVER : Waiting.deadlineInMillis(millis));
    }

    public final void wait(long millis, int nanos) throws InterruptedException {
        wait(nanos > 0 ? millis + 1 : millis);
    }
}
