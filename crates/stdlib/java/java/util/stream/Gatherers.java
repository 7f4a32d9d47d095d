package java.util.stream;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Immutable;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

public final class Gatherers {

    private Gatherers() {}

    private static <T> Gatherer<T, ?, List<T>> windows(int size, int step) {
        if (size < 1) throw new IllegalArgumentException("'windowSize' must be greater than zero");
        class Window {

            final List<T> elements = new ArrayList<>();
            boolean hasUnseen;

            List<T> copy() {
                hasUnseen = false;
                return Immutable.adopt(elements.toArray());
            }
        }
        return Gatherer.<T, Window, List<T>>ofSequential(
            Window::new,
            (window, element, downstream) -> {
                if (window.elements.size() == size) window.elements.subList(0, step).clear();
                window.hasUnseen = window.elements.add(element);
                return window.elements.size() < size || downstream.push(window.copy());
            },
            (window, downstream) -> {
                if (window.hasUnseen) downstream.push(window.copy());
            }
        );
    }

    public static <T> Gatherer<T, ?, List<T>> windowFixed(int size) {
        return windows(size, size);
    }

    public static <T> Gatherer<T, ?, List<T>> windowSliding(int size) {
        return windows(size, 1);
    }

    private static <T, R> Gatherer<T, ?, R> running(
        Supplier<R> initial,
        BiFunction<? super R, ? super T, ? extends R> step,
        boolean givesEach
    ) {
        class Total {

            R value = initial.get();
        }
        return Gatherer.<T, Total, R>ofSequential(
            Total::new,
            (total, element, downstream) -> {
                total.value = step.apply(total.value, element);
                return !givesEach || downstream.push(total.value);
            },
            (total, downstream) -> {
                if (!givesEach) downstream.push(total.value);
            }
        );
    }

    public static <T, R> Gatherer<T, ?, R> fold(
        Supplier<R> initial,
        BiFunction<? super R, ? super T, ? extends R> step
    ) {
        return running(initial, step, false);
    }

    public static <T, R> Gatherer<T, ?, R> scan(
        Supplier<R> initial,
        BiFunction<? super R, ? super T, ? extends R> step
    ) {
        return running(initial, step, true);
    }

    public static <T, R> Gatherer<T, ?, R> mapConcurrent(int limit, Function<? super T, ? extends R> function) {
        class Running {

            final ArrayDeque<FutureTask<R>> tasks = new ArrayDeque<>();

            boolean drainTo(int size, Gatherer.Downstream<? super R> downstream) {
                try {
                    while (tasks.size() > size) if (!downstream.push(tasks.poll().get())) return false;
                    return true;
                } catch (ExecutionException | InterruptedException e) {
                    tasks.forEach(task -> task.cancel(true));
                    throw e.getCause() instanceof RuntimeException cause ? cause : new RuntimeException(e);
                }
            }
        }
        return Gatherer.<T, Running, R>ofSequential(
            Running::new,
            (running, element, downstream) -> {
                running.tasks.add(new FutureTask<>(() -> function.apply(element)));
                Thread.startVirtualThread(running.tasks.getLast());
                return running.drainTo(limit - 1, downstream);
            },
            (running, downstream) -> running.drainTo(0, downstream)
        );
    }
}
