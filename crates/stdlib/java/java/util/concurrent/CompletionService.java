package java.util.concurrent;

public interface CompletionService<V> {
    Future<V> submit(Callable<V> task);
    Future<V> take() throws InterruptedException;
    Future<V> poll();
    Future<V> poll(long time, TimeUnit unit) throws InterruptedException;

    Future<V> submit(Runnable task, V result);
}
