// repeat for int long double
package java.util.stream;

import ark.internal.*;
import java.util.*;
import java.util.function.*;

public interface $Prim$Stream extends BaseStream<$Box$, $Prim$Stream> {
    $Prim$Stream map($Prim$UnaryOperator function);
    <U> Stream<U> mapToObj($Prim$Function<? extends U> function);
    $Prim$Stream flatMap($Prim$Function<? extends $Prim$Stream> function);
    <R> R collect(Supplier<R> create, Obj$Prim$Consumer<R> accumulate, BiConsumer<R, R> combine);
    $prim$ sum();

    @Override
    PrimitiveIterator.Of$Prim$ iterator();

    // only for int long
    DoubleStream mapToDouble($Prim$ToDoubleFunction function);

    default DoubleStream asDoubleStream() {
        return mapToDouble(element -> element);
    }

    static $Prim$Stream range($prim$ start, $prim$ end) {
        return $Prim$Pipeline.range(start, end);
    }

    static $Prim$Stream rangeClosed($prim$ first, $prim$ last) {
        return last < $Box$.MAX_VALUE ? range(first, last + 1) : concat(range(first, last), of(last));
    }

    // end only

    // only for int double
    LongStream mapToLong($Prim$ToLongFunction function);
    // end only

    // only for long double
    IntStream mapToInt($Prim$ToIntFunction function);

    // end only

    // only for int
    default LongStream asLongStream() {
        return mapToLong(element -> element);
    }

    // end only

    default Stream<$Box$> boxed() {
        return mapToObj(element -> element);
    }

    default Optional$Prim$ min() {
        return reduce(Math::min);
    }

    default Optional$Prim$ max() {
        return reduce(Math::max);
    }

    default OptionalDouble average() {
        $Prim$SummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    default $Prim$SummaryStatistics summaryStatistics() {
        $Prim$SummaryStatistics summary = new $Prim$SummaryStatistics();
        forEach(summary);
        return summary;
    }

    static $Prim$Stream concat($Prim$Stream first, $Prim$Stream second) {
        return $Prim$Pipeline.flatten(Stream.of(first, second));
    }

    interface Builder extends $Prim$Consumer {
        default Builder add($prim$ element) {
            accept(element);
            return this;
        }

        $Prim$Stream build();
    }

    static Builder builder() {
        List<$Box$> elements = new ArrayList<>();
        return new Builder() {
            @Override
            public void accept($prim$ element) {
                elements.add(element);
            }

            @Override
            public $Prim$Stream build() {
                return elements.stream().mapTo$Prim$(element -> element);
            }
        };
    }

    // include StreamMethods

    @FunctionalInterface
    interface $Prim$MapMultiConsumer {
        void accept($prim$ element, $Prim$Consumer downstream);
    }

    default $Prim$Stream mapMulti($Prim$MapMultiConsumer expand) {
        return boxed().mapMultiTo$Prim$(expand::accept);
    }

    @Override
    Spliterator.Of$Prim$ spliterator();
}
