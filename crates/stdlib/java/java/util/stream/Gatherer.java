package java.util.stream;

import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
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

static <T, R> Gatherer<T, Void, R> ofSequential(Integrator<Void, T, R> integrator, BiConsumer<Void, Downstream<? super R>> finisher) { return ofSequential(() -> null, integrator, finisher); }

static <T, A, R> Gatherer<T, A, R> of(Supplier<A> initializer, Integrator<A, T, R> integrator, BinaryOperator<A> combiner, BiConsumer<A, Downstream<? super R>> finisher) { return ofSequential(initializer, integrator, finisher); }

default <S> Gatherer<T, ?, S> andThen(Gatherer<? super R, ?, ? extends S> next) { return chain(this, (Gatherer<R, Object, S>) next); }

private static <T, A, R, B, S> Gatherer<T, ?, S> chain(Gatherer<T, A, R> first, Gatherer<R, B, S> second) {
class Link { final A before = first.initializer().get(); final B after = second.initializer().get(); boolean isOpen = true;

Downstream<R> into(Downstream<? super S> downstream) { return element -> isOpen = isOpen && second.integrator().integrate(after, element, downstream); } }
return Gatherer.<T, Link, S>ofSequential(Link::new, (link, element, downstream) -> first.integrator().integrate(link.before, element, link.into(downstream)) && link.isOpen, (link, downstream) -> { first.finisher().accept(link.before, link.into(downstream)); second.finisher().accept(link.after, downstream); }); }
}
