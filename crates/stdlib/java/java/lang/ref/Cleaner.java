package java.lang.ref;

import ark.internal.Intrinsics;
import java.util.Objects;

public final class Cleaner {

    public interface Cleanable {
        void clean();
    }

    private static final class Registration extends PhantomReference<Object> implements Cleanable {

        private Runnable action;

        Registration(Object object, ReferenceQueue<Object> queue, Runnable action) {
            super(object, queue);
            this.action = action;
        }

        @Override
        public void clean() {
            Runnable once = action;
            clear();
            if (once != null && Intrinsics.exchange(action, once, null) == once) once.run();
        }
    }

    private final ReferenceQueue<Object> queue = new ReferenceQueue<>();

    private Cleaner() {}

    public static Cleaner create() {
        Cleaner cleaner = new Cleaner();
        Thread.ofPlatform().name("Cleaner").daemon().start(cleaner::serve);
        return cleaner;
    }

    private void serve() {
        while (true) {
            try {
                ((Cleanable) queue.remove()).clean();
            } catch (Throwable ignored) {
                // The specification discards what an action throws.
            }
        }
    }

    public Cleanable register(Object object, Runnable action) {
        return new Registration(Objects.requireNonNull(object), queue, Objects.requireNonNull(action));
    }
}
