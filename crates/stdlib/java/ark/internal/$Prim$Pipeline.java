// repeat for int long double
package ark.internal;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** A stream of primitives; see {@link Pipeline}. */
public abstract class $Prim$Pipeline implements $Prim$Stream {

    // only for int long
    public static $Prim$Stream range($prim$ start, $prim$ end) {
        return new $Prim$Pipeline() {
            private $prim$ next = start;

            @Override
            boolean push($Prim$Predicate sink) {
                for ($prim$ i = next; i < end; i++) if (!sink.test(i)) {
                    next = i + 1;
                    return false;
                }
                next = end;
                return true;
            }
        };
    }

    @Override
    public $prim$ sum() {
        return reduce(0, $Box$::sum);
    }

    @Override
    public DoubleStream mapToDouble($Prim$ToDoubleFunction function) {
        return then(
            new DoublePipeline() {
                @Override
                boolean push(DoublePredicate sink) {
                    return $Prim$Pipeline.this.push(element -> sink.test(function.applyAsDouble(element)));
                }
            }
        );
    }

    // end only

    // only for int double
    @Override
    public LongStream mapToLong($Prim$ToLongFunction function) {
        return then(
            new LongPipeline() {
                @Override
                boolean push(LongPredicate sink) {
                    return $Prim$Pipeline.this.push(element -> sink.test(function.applyAsLong(element)));
                }
            }
        );
    }

    // end only

    // only for long double
    @Override
    public IntStream mapToInt($Prim$ToIntFunction function) {
        return then(
            new IntPipeline() {
                @Override
                boolean push(IntPredicate sink) {
                    return $Prim$Pipeline.this.push(element -> sink.test(function.applyAsInt(element)));
                }
            }
        );
    }

    // end only

    // only for double
    @Override
    public double sum() {
        return summaryStatistics().getSum();
    }

    // end only

    @Override
    public $Prim$Stream map($Prim$UnaryOperator function) {
        return then(
            new $Prim$Pipeline() {
                @Override
                boolean push($Prim$Predicate sink) {
                    return $Prim$Pipeline.this.push(element -> sink.test(function.applyAs$Prim$(element)));
                }
            }
        );
    }

    @Override
    public <U> Stream<U> mapToObj($Prim$Function<? extends U> function) {
        return then(
            new Pipeline<U>() {
                @Override
                boolean push(Predicate<? super U> sink) {
                    return $Prim$Pipeline.this.push(element -> sink.test(function.apply(element)));
                }
            }
        );
    }

    @Override
    public $Prim$Stream flatMap($Prim$Function<? extends $Prim$Stream> function) {
        return flatten(mapToObj(function));
    }

    @Override
    public <R> R collect(Supplier<R> create, Obj$Prim$Consumer<R> accumulate, BiConsumer<R, R> combine) {
        R result = create.get();
        forEach(element -> accumulate.accept(result, element));
        return result;
    }

    private final class Elements extends Puller implements PrimitiveIterator.Of$Prim$ {

        @Override
        public $prim$ next$Prim$() {
            return take();
        }
    }

    @Override
    public PrimitiveIterator.Of$Prim$ iterator() {
        use();
        return new Elements();
    }

    @Override
    public Spliterator.Of$Prim$ spliterator() {
        return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
    }
    // include PipelineMethods

}
