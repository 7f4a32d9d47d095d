package java.util.stream;

import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.*;

/** Streams run on one thread, so the combiners here are never called by them. */
public final class Collectors {

    private Collectors() {}

    record Parts<T, A, R>(
        Supplier<A> supplier,
        BiConsumer<A, T> accumulator,
        BinaryOperator<A> combiner,
        Function<A, R> finisher
    )
        implements Collector<T, A, R> {
        @Override
        public Set<Characteristics> characteristics() {
            return NONE;
        }
    }

    private static final Set<Collector.Characteristics> NONE = new AbstractSet<>() {
        @Override
        public int size() {
            return 0;
        }

        @Override
        public boolean contains(Object element) {
            return false;
        }

        @Override
        public Iterator<Collector.Characteristics> iterator() {
            return Collections.emptyIterator();
        }
    };

    private static <T, A, R> Collector<T, ?, R> of(
        Supplier<A> supplier,
        BiConsumer<A, T> accumulator,
        Function<A, R> finisher
    ) {
        return new Parts<>(
            supplier,
            accumulator,
            (left, right) -> {
                throw new UnsupportedOperationException("partial results cannot be combined");
            },
            finisher
        );
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> create) {
        return Collectors.<T, C, C>of(create, Collection::add, result -> result);
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return toCollection(ArrayList::new);
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return toCollection(HashSet::new);
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(toList(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() {
        return joining("");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence separator) {
        return joining(separator, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
        CharSequence separator,
        CharSequence prefix,
        CharSequence suffix
    ) {
        return of(() -> new StringJoiner(separator, prefix, suffix), StringJoiner::add, StringJoiner::toString);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
        Function<? super T, ? extends U> function,
        Collector<? super U, A, R> next
    ) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return of(next.supplier(), (state, element) -> add.accept(state, function.apply(element)), next.finisher());
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
        Function<? super T, ? extends Stream<? extends U>> function,
        Collector<? super U, A, R> next
    ) {
        BiConsumer<A, ? super U> add = next.accumulator();
        return of(
            next.supplier(),
            (state, element) -> {
                try (Stream<? extends U> parts = function.apply(element)) {
                    if (parts != null) parts.forEach(part -> add.accept(state, part));
                }
            },
            next.finisher()
        );
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test, Collector<? super T, A, R> next) {
        BiConsumer<A, ? super T> add = next.accumulator();
        return of(
            next.supplier(),
            (state, element) -> {
                if (test.test(element)) add.accept(state, element);
            },
            next.finisher()
        );
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> finish) {
        return new Parts<>(first.supplier(), first.accumulator(), first.combiner(), first.finisher().andThen(finish));
    }

    public static <T> Collector<T, ?, Long> counting() {
        return summingLong(element -> 1);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.maxBy(order));
    }

    // repeat for int long double
    public static <T> Collector<T, ?, $Prim$SummaryStatistics> summarizing$Prim$(To$Prim$Function<? super T> value) {
        return of(
            $Prim$SummaryStatistics::new,
            (summary, element) -> summary.accept(value.applyAs$Prim$(element)),
            summary -> summary
        );
    }

    public static <T> Collector<T, ?, Double> averaging$Prim$(To$Prim$Function<? super T> value) {
        return collectingAndThen(summarizing$Prim$(value), $Prim$SummaryStatistics::getAverage);
    }

    // only for int long
    public static <T> Collector<T, ?, $Box$> summing$Prim$(To$Prim$Function<? super T> value) {
        return of(() -> new $prim$[1], (sum, element) -> sum[0] += value.applyAs$Prim$(element), sum -> sum[0]);
    }

    // end only
    // end repeat

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> value) {
        return collectingAndThen(summarizingDouble(value), DoubleSummaryStatistics::getSum);
    }

    private static final class Box<T> {

        T value;
        boolean isSet;

        Box(T value) {
            this.value = value;
        }
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> combine) {
        return reducing(identity, element -> element, combine);
    }

    public static <T, U> Collector<T, ?, U> reducing(
        U identity,
        Function<? super T, ? extends U> function,
        BinaryOperator<U> combine
    ) {
        return of(
            () -> new Box<>(identity),
            (box, element) -> box.value = combine.apply(box.value, function.apply(element)),
            box -> box.value
        );
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> combine) {
        return of(
            () -> new Box<T>(null),
            (box, element) -> {
                box.value = box.isSet ? combine.apply(box.value, element) : element;
                box.isSet = true;
            },
            box -> Optional.ofNullable(box.value)
        );
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
        Function<? super T, ? extends K> key,
        Collector<? super T, A, D> next
    ) {
        return groupingBy(key, HashMap::new, next);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
        Function<? super T, ? extends K> key,
        Supplier<M> create,
        Collector<? super T, A, D> next
    ) {
        Supplier<A> start = next.supplier();
        BiConsumer<A, ? super T> add = next.accumulator();
        Function<K, A> newGroup = unused -> start.get();
        return of(
            () -> (Map<K, A>) create.get(),
            (groups, element) ->
                add.accept(
                    groups.computeIfAbsent(
                        Objects.requireNonNull(key.apply(element), "element cannot be mapped to a null key"),
                        newGroup
                    ),
                    element
                ),
            groups -> {
                groups.replaceAll((unused, group) -> (A) next.finisher().apply(group));
                return (M) groups;
            }
        );
    }

    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
        Function<? super T, ? extends K> key
    ) {
        return groupingByConcurrent(key, toList());
    }

    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
        Function<? super T, ? extends K> key,
        Collector<? super T, A, D> next
    ) {
        return groupingBy(key, ConcurrentHashMap::new, next);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
        Predicate<? super T> test,
        Collector<? super T, A, D> next
    ) {
        return groupingBy(
            test::test,
            () -> {
                Map<Boolean, D> sides = new LinkedHashMap<>();
                sides.put(false, (D) next.supplier().get());
                sides.put(true, (D) next.supplier().get());
                return sides;
            },
            next
        );
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
        Function<? super T, ? extends K> key,
        Function<? super T, ? extends U> value
    ) {
        return Collectors.<T, Map<K, U>, Map<K, U>>of(
            HashMap::new,
            (map, element) -> {
                K name = key.apply(element);
                U added = Objects.requireNonNull(value.apply(element)), old = map.putIfAbsent(name, added);
                if (old != null) throw new IllegalStateException(
                    "Duplicate key " + name + " (attempted merging values " + old + " and " + added + ")"
                );
            },
            map -> map
        );
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
        Function<? super T, ? extends K> key,
        Function<? super T, ? extends U> value,
        BinaryOperator<U> merge
    ) {
        return toMap(key, value, merge, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
        Function<? super T, ? extends K> key,
        Function<? super T, ? extends U> value,
        BinaryOperator<U> merge,
        Supplier<M> create
    ) {
        return of(create, (map, element) -> map.merge(key.apply(element), value.apply(element), merge), map -> map);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
        Function<? super T, ? extends K> key,
        Function<? super T, ? extends U> value
    ) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
        Function<? super T, ? extends K> key,
        Function<? super T, ? extends U> value,
        BinaryOperator<U> merge
    ) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merge), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
        Function<? super T, ? extends K> key,
        Function<? super T, ? extends U> value
    ) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), ConcurrentHashMap::new);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
        Function<? super T, ? extends K> key,
        Function<? super T, ? extends U> value,
        BinaryOperator<U> merge
    ) {
        return toMap(key, value, merge, ConcurrentHashMap::new);
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(
        Collector<? super T, ?, R1> first,
        Collector<? super T, ?, R2> second,
        BiFunction<? super R1, ? super R2, R> merge
    ) {
        return tee(first, second, merge);
    }

    private static <T, A, B, R1, R2, R> Collector<T, ?, R> tee(
        Collector<? super T, A, R1> first,
        Collector<? super T, B, R2> second,
        BiFunction<? super R1, ? super R2, R> merge
    ) {
        class Both {

            final A left = first.supplier().get();
            final B right = second.supplier().get();
        }
        return of(
            Both::new,
            (both, element) -> {
                first.accumulator().accept(both.left, element);
                second.accumulator().accept(both.right, element);
            },
            both -> merge.apply(first.finisher().apply(both.left), second.finisher().apply(both.right))
        );
    }

    public static <T, K, A, D, M extends ConcurrentMap<K, D>> Collector<T, ?, M> groupingByConcurrent(
        Function<? super T, ? extends K> key,
        Supplier<M> create,
        Collector<? super T, A, D> values
    ) {
        return groupingBy(key, create, values);
    }

    public static <T, K, U, M extends ConcurrentMap<K, U>> Collector<T, ?, M> toConcurrentMap(
        Function<? super T, ? extends K> key,
        Function<? super T, ? extends U> value,
        BinaryOperator<U> merge,
        Supplier<M> create
    ) {
        return toMap(key, value, merge, create);
    }
}
