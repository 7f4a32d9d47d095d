package java.util.concurrent;

public class ExecutorCompletionService<V> implements CompletionService<V> {

    private final Executor executor;
    private final BlockingQueue<Future<V>> finished = new LinkedBlockingQueue<>();

    public ExecutorCompletionService(Executor executor) {
        this.executor = executor;
    }

    @Override
    public Future<V> submit(Callable<V> task) {
        FutureTask<V> future = new FutureTask<>(task);
        future.whenDone(() -> finished.add(future));
        executor.execute(future);
        return future;
    }

    @Override
    public Future<V> take() throws InterruptedException {
        return finished.take();
    }

    @Override
    public Future<V> poll() {
        return finished.poll();
    }

    @Override
    public Future<V> poll(long time, TimeUnit unit) throws InterruptedException {
        return finished.poll(time, unit);
    }

    @Override
    public Future<V> submit(Runnable task, V result) {
        return submit(Executors.callable(task, result));
    }
}
