package java.util.concurrent;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

public interface CompletionStage<T> {
    CompletableFuture<T> toCompletableFuture();
    <U> CompletionStage<U> thenApply(Function<? super T, ? extends U> function);
    CompletionStage<Void> thenAccept(Consumer<? super T> action);
    <U> CompletionStage<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> function);
    <U> CompletionStage<U> handle(BiFunction<? super T, Throwable, ? extends U> function);
    CompletionStage<T> whenComplete(BiConsumer<? super T, ? super Throwable> action);
    CompletionStage<T> exceptionally(Function<Throwable, ? extends T> recover);

<U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> function);
<U> CompletionStage<U> thenApplyAsync(Function<? super T, ? extends U> function, Executor executor);
CompletionStage<Void> thenAcceptAsync(Consumer<? super T> action);
CompletionStage<Void> thenRun(Runnable action);
<U, V> CompletionStage<V> thenCombine(CompletionStage<? extends U> other, BiFunction<? super T, ? super U, ? extends V> combine);
<U> CompletionStage<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> function);
CompletionStage<T> exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> recover);
}
