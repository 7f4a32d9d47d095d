package java.util.stream;

import ark.internal.*;
import java.util.*;
import java.util.function.*;

public interface Stream<T> extends BaseStream<T, Stream<T>> {
    <R> Stream<R> map(Function<? super T, ? extends R> function);
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> function);
    <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> expand);
    <R> Stream<R> gather(Gatherer<? super T, ?, R> gatherer);
    // repeat for int long double
    $Prim$Stream mapTo$Prim$(To$Prim$Function<? super T> function);
    $Prim$Stream flatMapTo$Prim$(Function<? super T, ? extends $Prim$Stream> function);

default $Prim$Stream mapMultiTo$Prim$(BiConsumer<? super T, ? super $Prim$Consumer> expand) { return flatMapTo$Prim$(element -> { $Prim$Stream.Builder parts = $Prim$Stream.builder(); expand.accept(element, parts); return parts.build(); }); }
    // end repeat

    Stream<T> sorted(Comparator<? super T> order);
    <A> A[] toArray(IntFunction<A[]> generator);
    List<T> toList();
    <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulate, BinaryOperator<U> combine);
    <R> R collect(Supplier<R> create, BiConsumer<R, ? super T> accumulate, BiConsumer<R, R> combine);
    <R, A> R collect(Collector<? super T, A, R> collector);
    Optional<T> min(Comparator<? super T> order);
    Optional<T> max(Comparator<? super T> order);

    static <T> Stream<T> ofNullable(T element) {
        return element == null ? empty() : of(element);
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return Pipeline.flatten(of((Stream<T>) first, (Stream<T>) second)).onClose(first::close).onClose(second::close);
    }

    interface Builder<T> extends Consumer<T> {
        default Builder<T> add(T element) {
            accept(element);
            return this;
        }

        Stream<T> build();
    }

    static <T> Builder<T> builder() {
        List<T> elements = new ArrayList<>();
        return new Builder<>() {
            @Override
            public void accept(T element) {
                elements.add(element);
            }

            @Override
            public Stream<T> build() {
                return elements.stream();
            }
        };
    }
    // include StreamMethods
}
