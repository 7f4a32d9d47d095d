package java.util.stream;

import java.util.function.BiConsumer;
import java.util.function.Supplier;

public interface Gatherer<T, A, R> {
    @FunctionalInterface
    interface Downstream<T> {
        boolean push(T element);

        default boolean isRejecting() {
            return false;
        }
    }

    @FunctionalInterface
    interface Integrator<A, T, R> {
        boolean integrate(A state, T element, Downstream<? super R> downstream);

        @FunctionalInterface
        interface Greedy<A, T, R> extends Integrator<A, T, R> {}

        static <A, T, R> Integrator<A, T, R> of(Integrator<A, T, R> integrator) {
            return integrator;
        }

        static <A, T, R> Greedy<A, T, R> ofGreedy(Greedy<A, T, R> integrator) {
            return integrator;
        }
    }

    Integrator<A, T, R> integrator();

    default Supplier<A> initializer() {
        return () -> null;
    }

    default BiConsumer<A, Downstream<? super R>> finisher() {
        return (state, downstream) -> {};
    }

    static <T, R> Gatherer<T, Void, R> of(Integrator<Void, T, R> integrator) {
        return () -> integrator;
    }

    static <T, R> Gatherer<T, Void, R> ofSequential(Integrator<Void, T, R> integrator) {
        return of(integrator);
    }

    static <T, A, R> Gatherer<T, A, R> ofSequential(Supplier<A> initializer, Integrator<A, T, R> integrator) {
        return ofSequential(initializer, integrator, (state, downstream) -> {});
    }

    static <T, A, R> Gatherer<T, A, R> ofSequential(
        Supplier<A> initializer,
        Integrator<A, T, R> integrator,
        BiConsumer<A, Downstream<? super R>> finisher
    ) {
        record Parts<T, A, R>(
            Supplier<A> initializer,
            Integrator<A, T, R> integrator,
            BiConsumer<A, Downstream<? super R>> finisher
        )
            implements Gatherer<T, A, R> {}
        return new Parts<>(initializer, integrator, finisher);
    }
}
