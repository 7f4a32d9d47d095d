package ark.internal;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class PipelineMethods {

    /** Made only for the streams that need one. */
    StreamState state;
    private boolean isUsed;

    /** Gives elements to {@code sink} until it says no, and tells whether they ran out. A later call goes on from there. */
    abstract boolean push($Predicate$ sink);

    final $Pipeline$ use() {
        if (isUsed) StreamState.alreadyUsed();
        isUsed = true;
        return this;
    }

    private StreamState state() {
        return state != null ? state : (state = new StreamState());
    }

    private <R> Pipeline<R> then(Pipeline<R> next) {
        next.state = use().state;
        return next;
    }

    // repeat for int long double
    private $Prim$Pipeline then($Prim$Pipeline next) {
        next.state = use().state;
        return next;
    }

    // end repeat

    @Override
    public boolean isParallel() {
        return state != null && state.isParallel;
    }

    @Override
    public $Stream$ parallel() {
        state().isParallel = true;
        return this;
    }

    @Override
    public $Stream$ sequential() {
        state().isParallel = false;
        return this;
    }

    @Override
    public $Stream$ unordered() {
        return this;
    }

    @Override
    public $Stream$ onClose(Runnable closer) {
        state().onClose(closer);
        return this;
    }

    @Override
    public void close() {
        isUsed = true;
        if (state != null) state.close();
    }

    static <$Generic$> $Pipeline$ from($Stream$ stream) {
        return (($Pipeline$) stream).use();
    }

    public static <$Generic$> $Stream$ of($element$[] elements, int start, int end) {
        return new $Pipeline$() {
            private int next = start;

            @Override
            boolean push($Predicate$ sink) {
                for (int i = next; i < end; i++) if (!sink.test(elements[i])) {
                    next = i + 1;
                    return false;
                }
                next = end;
                return true;
            }
        };
    }

    public static <$Generic$> $Stream$ iterate($element$ seed, $Predicate$ hasNext, $UnaryOperator$ step) {
        return new $Pipeline$() {
            private $element$ current = seed;
            private boolean isStarted, isFinished;

            @Override
            boolean push($Predicate$ sink) {
                while (!isFinished) {
                    if (isStarted) current = step.$apply$(current);
                    isStarted = true;
                    isFinished = !hasNext.test(current);
                    if (!isFinished && !sink.test(current)) return false;
                }
                return true;
            }
        };
    }

    public static <$Generic$> $Stream$ generate($Supplier$ supplier) {
        return new $Pipeline$() {
            @Override
            boolean push($Predicate$ sink) {
                while (sink.test(supplier.$get$())) continue;
                return false;
            }
        };
    }

    /** The stream that {@code source} gives, which is asked for only when elements are. */
    public static <$Generic$> $Pipeline$ lazy(Supplier<$Stream$> source) {
        return new $Pipeline$() {
            private $Pipeline$ elements;

            @Override
            boolean push($Predicate$ sink) {
                if (elements == null) elements = from(source.get());
                return elements.push(sink);
            }
        };
    }

    public static <$Generic$> $Stream$ flatten(Stream<$Stream$> streams) {
        Pipeline<$Stream$> outer = Pipeline.from(streams);
        $Pipeline$ flat = new $Pipeline$() {
            private $Pipeline$ inner;

            private boolean drain($Predicate$ sink) {
                if (!inner.push(sink)) return false;
                inner.close();
                inner = null;
                return true;
            }

            @Override
            boolean push($Predicate$ sink) {
                return (
                    (inner == null || drain(sink)) &&
                    outer.push(stream -> {
                        if (stream == null) return true;
                        inner = from(stream);
                        return drain(sink);
                    })
                );
            }
        };
        flat.state = outer.state;
        return flat;
    }

    @Override
    public $Stream$ filter($Predicate$ test) {
        return then(
            new $Pipeline$() {
                @Override
                boolean push($Predicate$ sink) {
                    return $Self$.this.push(element -> !test.test(element) || sink.test(element));
                }
            }
        );
    }

    @Override
    public $Stream$ peek($Consumer$ action) {
        return filter(element -> {
            action.accept(element);
            return true;
        });
    }

    @Override
    public $Stream$ distinct() {
        Set<Object> seen = new HashSet<>();
        return filter(element -> seen.add(element));
    }

    @Override
    public $Stream$ skip(long count) {
        if (count < 0) throw new IllegalArgumentException(Long.toString(count));
        long[] remaining = { count };
        return filter(element -> remaining[0]-- <= 0);
    }

    @Override
    public $Stream$ dropWhile($Predicate$ test) {
        boolean[] isTaking = { false };
        return filter(element -> isTaking[0] || (isTaking[0] = !test.test(element)));
    }

    @Override
    public $Stream$ limit(long count) {
        if (count < 0) throw new IllegalArgumentException(Long.toString(count));
        return take(count, element -> true);
    }

    @Override
    public $Stream$ takeWhile($Predicate$ test) {
        return take(Long.MAX_VALUE, test);
    }

    private $Stream$ take(long count, $Predicate$ test) {
        return then(
            new $Pipeline$() {
                private long remaining = count;
                private boolean wantsMore;

                @Override
                boolean push($Predicate$ sink) {
                    wantsMore = true;
                    if (remaining > 0) {
                        $Self$.this.push(element -> {
                                if (test.test(element)) wantsMore = sink.test(element);
                                else remaining = 0;
                                return --remaining > 0 && wantsMore;
                            });
                    }
                    return wantsMore;
                }
            }
        );
    }

    /** A stage that needs all of the elements before it can give any. */
    private $Stream$ barrier(Consumer<$element$[]> rearrange) {
        return then(
            lazy(() -> {
                $element$[] elements = gather();
                rearrange.accept(elements);
                return of(elements, 0, elements.length);
            })
        );
    }

    @Override
    public $Stream$ sorted() {
        return barrier(elements -> Arrays.sort(elements));
    }

    private $element$[] gather() {
        var buffer = new $Sink$() {
            $element$[] elements = ($element$[]) new $Storage$[16];
            int count;

            @Override
            public boolean test($element$ element) {
                if (count == elements.length) elements = Arrays.copyOf(elements, count * 2);
                elements[count++] = element;
                return true;
            }
        };
        push(buffer);
        return Arrays.copyOf(buffer.elements, buffer.count);
    }

    @Override
    public $Storage$[] toArray() {
        return use().gather();
    }

    @Override
    public void forEach($Consumer$ action) {
        use()
            .push(element -> {
                action.accept(element);
                return true;
            });
    }

    @Override
    public void forEachOrdered($Consumer$ action) {
        forEach(action);
    }

    @Override
    public long count() {
        long[] count = { 0 };
        forEach(element -> count[0]++);
        return count[0];
    }

    @Override
    public boolean allMatch($Predicate$ test) {
        return use().push(element -> test.test(element));
    }

    @Override
    public boolean noneMatch($Predicate$ test) {
        return allMatch(element -> !test.test(element));
    }

    @Override
    public boolean anyMatch($Predicate$ test) {
        return !noneMatch(test);
    }

    /** Holds one element, or none yet. */
    private static final class Cell$Params$ {

        $element$ value;
        boolean isSet;

        boolean set($element$ element) {
            value = element;
            isSet = true;
            return false;
        }

        $Optional$ toOptional() {
            return isSet ? $OptionalClass$.of(value) : $OptionalClass$.empty();
        }
    }

    @Override
    public $Optional$ findFirst() {
        Cell$Params$ first = new Cell$Params$();
        use().push(element -> first.set(element));
        return first.toOptional();
    }

    @Override
    public $Optional$ findAny() {
        return findFirst();
    }

    @Override
    public $element$ reduce($element$ identity, $BinaryOperator$ combine) {
        Cell$Params$ total = new Cell$Params$();
        total.value = identity;
        forEach(element -> total.value = combine.$apply$(total.value, element));
        return total.value;
    }

    @Override
    public $Optional$ reduce($BinaryOperator$ combine) {
        Cell$Params$ total = new Cell$Params$();
        forEach(element -> total.set(total.isSet ? combine.$apply$(total.value, element) : element));
        return total.toOptional();
    }

    /** Pulls elements one at a time. */
    private class Puller {

        private final Cell$Params$ next = new Cell$Params$();

        public boolean hasNext() {
            if (!next.isSet) push(element -> next.set(element));
            return next.isSet;
        }

        $element$ take() {
            if (!hasNext()) Checks.noElement();
            next.isSet = false;
            return next.value;
        }
    }
}
