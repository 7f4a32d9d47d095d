package ark.internal;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** A stream of objects. Each stage is an object that pushes into the next, so a pipeline inlines into one loop. */
public abstract class Pipeline<T> implements Stream<T> {

    public static <T> Stream<T> of(Iterable<? extends T> source) {
        return new Pipeline<T>() {
            private Iterator<? extends T> paused;

            @Override
            boolean push(Predicate<? super T> sink) {
                Iterator<? extends T> elements = paused != null ? paused : source.iterator();
                paused = elements;
                while (elements.hasNext()) if (!sink.test(elements.next())) return false;
                return true;
            }
        };
    }

    public static <T> Stream<T> of(Spliterator<T> source) {
        return new Pipeline<T>() {
            private boolean wantsMore;

            @Override
            boolean push(Predicate<? super T> sink) {
                wantsMore = true;
                while (wantsMore && source.tryAdvance(element -> wantsMore = sink.test(element))) continue;
                return wantsMore;
            }
        };
    }

    @Override
    public <R> Stream<R> map(Function<? super T, ? extends R> function) {
        return then(
            new Pipeline<R>() {
                @Override
                boolean push(Predicate<? super R> sink) {
                    return Pipeline.this.push(element -> sink.test(function.apply(element)));
                }
            }
        );
    }

    @Override
    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function) {
        return flatten(map(element -> (Stream<R>) function.apply(element)));
    }

    @Override
    public <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> expand) {
        return flatMap(element -> {
            List<R> parts = new ArrayList<>();
            expand.accept(element, (Consumer<R>) parts::add);
            return parts.stream();
        });
    }

    // repeat for int long double
    @Override
    public $Prim$Stream mapTo$Prim$(To$Prim$Function<? super T> function) {
        return then(
            new $Prim$Pipeline() {
                @Override
                boolean push($Prim$Predicate sink) {
                    return Pipeline.this.push(element -> sink.test(function.applyAs$Prim$(element)));
                }
            }
        );
    }

    @Override
    public $Prim$Stream flatMapTo$Prim$(Function<? super T, ? extends $Prim$Stream> function) {
        return $Prim$Pipeline.flatten(map(function));
    }

    // end repeat

    @Override
    public <R> Stream<R> gather(Gatherer<? super T, ?, R> gatherer) {
        return gathered(gatherer);
    }

    private <A, R> Stream<R> gathered(Gatherer<? super T, A, R> gatherer) {
        return then(
            new Pipeline<R>() {
                private final List<R> ready = new LinkedList<>();
                private final A memory = gatherer.initializer().get();
                private boolean isOpen = true, isFinished;

                private boolean deliver(Predicate<? super R> sink) {
                    while (!ready.isEmpty()) if (!sink.test(ready.removeFirst())) return false;
                    return true;
                }

                @Override
                boolean push(Predicate<? super R> sink) {
                    while (deliver(sink)) {
                        if (isFinished) return true;
                        isFinished =
                            Pipeline.this.push(
                                    element ->
                                        (isOpen = gatherer.integrator().integrate(memory, element, ready::add)) &&
                                        ready.isEmpty()
                                ) ||
                            !isOpen;
                        if (isFinished) gatherer.finisher().accept(memory, ready::add);
                    }
                    return false;
                }
            }
        );
    }

    @Override
    public Stream<T> sorted(Comparator<? super T> order) {
        return barrier(elements -> Arrays.sort(elements, order));
    }

    @Override
    public <A> A[] toArray(IntFunction<A[]> generator) {
        Object[] elements = toArray();
        A[] array = generator.apply(elements.length);
        System.arraycopy(elements, 0, array, 0, elements.length);
        return array;
    }

    @Override
    public List<T> toList() {
        return Immutable.adopt(toArray());
    }

    @Override
    public <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulate, BinaryOperator<U> combine) {
        Cell<U> total = new Cell<>();
        total.value = identity;
        forEach(element -> total.value = accumulate.apply(total.value, element));
        return total.value;
    }

    @Override
    public <R> R collect(Supplier<R> create, BiConsumer<R, ? super T> accumulate, BiConsumer<R, R> combine) {
        R result = create.get();
        forEach(element -> accumulate.accept(result, element));
        return result;
    }

    @Override
    public <R, A> R collect(Collector<? super T, A, R> collector) {
        A container = collect(collector.supplier(), collector.accumulator(), null);
        return collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH)
            ? (R) container
            : collector.finisher().apply(container);
    }

    @Override
    public Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.minBy(order));
    }

    @Override
    public Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.maxBy(order));
    }

    private final class Elements extends Puller implements Iterator<T> {

        @Override
        public T next() {
            return take();
        }
    }

    @Override
    public Iterator<T> iterator() {
        use();
        return new Elements();
    }

    @Override
    public Spliterator<T> spliterator() {
        return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
    }
    // include PipelineMethods
}
