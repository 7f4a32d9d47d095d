package java.util.concurrent.atomic;

/** The weaker kinds of access to an atomic's {@code $element$}, which are all volatile here. */
class AccessModes {

    public final $element$ getPlain() {
        return get();
    }

    public final $element$ getOpaque() {
        return get();
    }

    public final $element$ getAcquire() {
        return get();
    }

    public final void setPlain($element$ replacement) {
        set(replacement);
    }

    public final void setOpaque($element$ replacement) {
        set(replacement);
    }

    public final void setRelease($element$ replacement) {
        set(replacement);
    }

    public final boolean weakCompareAndSet($element$ expected, $element$ replacement) {
        return compareAndSet(expected, replacement);
    }

    public final boolean weakCompareAndSetPlain($element$ expected, $element$ replacement) {
        return compareAndSet(expected, replacement);
    }

    public final boolean weakCompareAndSetVolatile($element$ expected, $element$ replacement) {
        return compareAndSet(expected, replacement);
    }
}
