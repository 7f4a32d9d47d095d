package java.util.concurrent;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

public class CompletableFuture<T> extends Outcome<T> implements CompletionStage<T> {

    private static final class Shared {

        static final Executor THREADS = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("ForkJoinPool.commonPool-worker-", 1).daemon().factory()
        );
    }

    public static <U> CompletableFuture<U> completedFuture(U value) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.complete(value);
        return future;
    }

    public static <U> CompletableFuture<U> failedFuture(Throwable failure) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.completeExceptionally(failure);
        return future;
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task) {
        return supplyAsync(task, Shared.THREADS);
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> task, Executor executor) {
        return completedFuture(null).thenApplyAsync(none -> task.get(), executor);
    }

    public static CompletableFuture<Void> runAsync(Runnable task) {
        return runAsync(task, Shared.THREADS);
    }

    public static CompletableFuture<Void> runAsync(Runnable task, Executor executor) {
        return completedFuture(null).thenRunAsync(task, executor);
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit) {
        return task ->
            Shared.THREADS.execute(
                new FutureTask<>(() -> {
                    unit.sleep(delay);
                    task.run();
                    return null;
                })
            );
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        CompletableFuture<Void> all = new CompletableFuture<>();
        AtomicInteger remaining = new AtomicInteger(futures.length + 1);
        Runnable arrive = () -> {
            if (remaining.decrementAndGet() == 0) all.settle(
                null,
                Stream.of(futures).map(future -> wrap(future.failure)).filter(Objects::nonNull).findFirst().orElse(null)
            );
        };
        for (CompletableFuture<?> future : futures) future.whenDone(arrive);
        arrive.run();
        return all;
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        CompletableFuture<Object> any = new CompletableFuture<>();
        for (CompletableFuture<?> future : futures) any.follow(future);
        return any;
    }

    private static RuntimeException wrap(Throwable failure) {
        return failure == null || failure instanceof CompletionException
            ? (RuntimeException) failure
            : new CompletionException(failure);
    }

    private void follow(CompletableFuture<? extends T> other) {
        other.whenDone(() -> settle(other.value, wrap(other.failure)));
    }

    public boolean complete(T value) {
        return settle(value, null);
    }

    public boolean completeExceptionally(Throwable failure) {
        return settle(null, Objects.requireNonNull(failure));
    }

    @Override
    public boolean cancel(boolean mayInterrupt) {
        return super.cancel(mayInterrupt) || isCancelled();
    }

    public boolean isCompletedExceptionally() {
        return isDone() && failure != null;
    }

    public T join() {
        awaitDone();
        if (failure != null) throw failure instanceof CancellationException cancelled ? cancelled : wrap(failure);
        return value;
    }

    public T getNow(T fallback) {
        return isDone() ? join() : fallback;
    }

    @Override
    public CompletableFuture<T> toCompletableFuture() {
        return this;
    }

    public CompletableFuture<T> orTimeout(long time, TimeUnit unit) {
        delayedExecutor(time, unit).execute(() -> completeExceptionally(new TimeoutException()));
        return this;
    }

    public CompletableFuture<T> completeOnTimeout(T fallback, long time, TimeUnit unit) {
        delayedExecutor(time, unit).execute(() -> complete(fallback));
        return this;
    }

    public <U> CompletableFuture<U> handleAsync(
        BiFunction<? super T, Throwable, ? extends U> function,
        Executor executor
    ) {
        CompletableFuture<U> next = new CompletableFuture<>();
        whenDone(() ->
            executor.execute(() -> {
                try {
                    next.settle(function.apply(value, failure), null);
                } catch (Throwable thrown) {
                    next.settle(null, wrap(thrown));
                }
            })
        );
        return next;
    }

    @Override
    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> function) {
        return handleAsync(function, Runnable::run);
    }

    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> function) {
        return handleAsync(function, Shared.THREADS);
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action, Executor executor) {
        return handleAsync(
            (result, thrown) -> {
                try {
                    action.accept(result, thrown);
                } catch (Throwable second) {
                    if (thrown == null) throw second;
                    if (second != thrown) thrown.addSuppressed(second);
                }
                if (thrown != null) throw wrap(thrown);
                return result;
            },
            executor
        );
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) {
        return whenCompleteAsync(action, Shared.THREADS);
    }

    @Override
    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) {
        return whenCompleteAsync(action, Runnable::run);
    }

    @Override
    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> recover) {
        return exceptionallyAsync(recover, Runnable::run);
    }

    public CompletableFuture<T> exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> recover) {
        return this.<CompletionStage<T>>handle((result, thrown) ->
                thrown == null ? this : recover.apply(thrown)
            ).thenCompose(stage -> stage);
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function, Executor executor) {
        return handleAsync(
            (result, thrown) -> {
                if (thrown != null) throw wrap(thrown);
                return function.apply(result);
            },
            executor
        );
    }

    @Override
    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> function) {
        return thenApplyAsync(function, Runnable::run);
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function) {
        return thenApplyAsync(function, Shared.THREADS);
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) {
        return thenApplyAsync(
            result -> {
                action.accept(result);
                return null;
            },
            executor
        );
    }

    @Override
    public CompletableFuture<Void> thenAccept(Consumer<? super T> action) {
        return thenAcceptAsync(action, Runnable::run);
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) {
        return thenAcceptAsync(action, Shared.THREADS);
    }

    public CompletableFuture<Void> thenRunAsync(Runnable action, Executor executor) {
        return thenAcceptAsync(result -> action.run(), executor);
    }

    public CompletableFuture<Void> thenRun(Runnable action) {
        return thenRunAsync(action, Runnable::run);
    }

    public CompletableFuture<Void> thenRunAsync(Runnable action) {
        return thenRunAsync(action, Shared.THREADS);
    }

    public <U> CompletableFuture<U> thenComposeAsync(
        Function<? super T, ? extends CompletionStage<U>> function,
        Executor executor
    ) {
        CompletableFuture<U> next = new CompletableFuture<>();
        thenAcceptAsync(result -> next.follow(function.apply(result).toCompletableFuture()), executor).exceptionally(
            thrown -> {
                next.settle(null, thrown);
                return null;
            }
        );
        return next;
    }

    @Override
    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> function) {
        return thenComposeAsync(function, Runnable::run);
    }

    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function) {
        return thenComposeAsync(function, Shared.THREADS);
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(
        CompletionStage<? extends U> other,
        BiFunction<? super T, ? super U, ? extends V> combine,
        Executor executor
    ) {
        return allOf(this, other.toCompletableFuture()).thenApplyAsync(
            none -> combine.apply(value, other.toCompletableFuture().join()),
            executor
        );
    }

    public <U, V> CompletableFuture<V> thenCombine(
        CompletionStage<? extends U> other,
        BiFunction<? super T, ? super U, ? extends V> combine
    ) {
        return thenCombineAsync(other, combine, Runnable::run);
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(
        CompletionStage<? extends U> other,
        BiFunction<? super T, ? super U, ? extends V> combine
    ) {
        return thenCombineAsync(other, combine, Shared.THREADS);
    }

    public <U> CompletableFuture<Void> thenAcceptBoth(
        CompletionStage<? extends U> other,
        BiConsumer<? super T, ? super U> action
    ) {
        return thenCombine(other, (first, second) -> {
            action.accept(first, second);
            return null;
        });
    }

    public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> function) {
        return either(other).thenApply(function);
    }

    private CompletableFuture<T> either(CompletionStage<? extends T> other) {
        return (CompletableFuture<T>) anyOf(this, other.toCompletableFuture());
    }

    public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> action) {
        return either(other).thenAccept(action);
    }

    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable action) {
        return anyOf(this, other.toCompletableFuture()).thenRun(action);
    }

    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable action) {
        return allOf(this, other.toCompletableFuture()).thenRun(action);
    }

    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> recover) {
        return exceptionallyAsync(recover, Shared.THREADS);
    }

    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> recover, Executor executor) {
        return handleAsync((result, thrown) -> thrown == null ? result : recover.apply(thrown), executor);
    }

    public CompletableFuture<T> copy() {
        return thenApply(result -> result);
    }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> task) {
        return completeAsync(task, Shared.THREADS);
    }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> task, Executor executor) {
        follow(supplyAsync(task, executor));
        return this;
    }

    public static <U> CompletionStage<U> completedStage(U value) {
        return completedFuture(value);
    }

    public static <U> CompletionStage<U> failedStage(Throwable failure) {
        return failedFuture(failure);
    }

    @Override
    public String toString() {
        return (
            super.toString() +
            (!isDone()
                    ? "[Not completed]"
                    : failure == null ? "[Completed normally]" : "[Completed exceptionally: " + failure + "]")
        );
    }

    public Executor defaultExecutor() {
        return Shared.THREADS;
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) {
        return task -> delayedExecutor(delay, unit).execute(() -> executor.execute(task));
    }

    public <U> CompletableFuture<U> applyToEitherAsync(
        CompletionStage<? extends T> other,
        Function<? super T, U> function
    ) {
        return either(other).thenApplyAsync(function);
    }

    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action) {
        return either(other).thenAcceptAsync(action);
    }

    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action) {
        return allOf(this, other.toCompletableFuture()).thenRunAsync(action);
    }

    public <U> CompletableFuture<Void> thenAcceptBothAsync(
        CompletionStage<? extends U> other,
        BiConsumer<? super T, ? super U> action
    ) {
        return runAfterBothAsync(other, () -> action.accept(value, other.toCompletableFuture().join()));
    }
}
