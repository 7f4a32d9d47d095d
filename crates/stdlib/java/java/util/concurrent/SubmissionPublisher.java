package java.util.concurrent;

import ark.internal.Waiting;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

public class SubmissionPublisher<T> implements Flow.Publisher<T>, AutoCloseable {

    /** One subscriber's buffer. At most one task at a time delivers from it. */
    private final class Feed implements Flow.Subscription {

        final Flow.Subscriber<? super T> subscriber;
        private final ArrayDeque<T> items = new ArrayDeque<>();
        private long demand;
        private boolean isRunning, hasBegun, isOver;

        Feed(Flow.Subscriber<? super T> subscriber) {
            this.subscriber = subscriber;
        }

        synchronized int add(T item) {
            Waiting.awaitUninterruptibly(this, () -> items.size() < capacity || isOver);
            items.add(item);
            int lag = items.size();
            schedule();
            return lag;
        }

        synchronized void schedule() {
            if (isRunning) return;
            isRunning = true;
            executor.execute(this::deliver);
        }

        private synchronized Runnable nextSignal() {
            if (!hasBegun) {
                hasBegun = true;
                return () -> subscriber.onSubscribe(this);
            }
            if (!isOver && isClosed && (items.isEmpty() || failure != null)) {
                cancel();
                return failure == null ? subscriber::onComplete : () -> subscriber.onError(failure);
            }
            isRunning = !isOver && demand > 0 && !items.isEmpty();
            if (!isRunning) return null;
            T item = items.poll();
            demand--;
            notifyAll();
            return () -> subscriber.onNext(item);
        }

        private void deliver() {
            try {
                while (nextSignal() instanceof Runnable signal) signal.run();
            } catch (Throwable thrown) {
                cancel();
                subscriber.onError(thrown);
            }
        }

        @Override
        public synchronized void request(long count) {
            if (count <= 0) throw new IllegalArgumentException("non-positive subscription request");
            demand = demand + count < 0 ? Long.MAX_VALUE : demand + count;
            schedule();
        }

        @Override
        public synchronized void cancel() {
            isOver = true;
            feeds.remove(this);
            notifyAll();
        }
    }

    private final List<Feed> feeds = new CopyOnWriteArrayList<>();
    private final Executor executor;
    private final int capacity;
    private volatile boolean isClosed;
    private volatile Throwable failure;

    public SubmissionPublisher() {
        this(ForkJoinPool.commonPool(), Flow.defaultBufferSize());
    }

    public SubmissionPublisher(Executor executor, int capacity) {
        this.executor = executor;
        this.capacity = capacity;
    }

    @Override
    public void subscribe(Flow.Subscriber<? super T> subscriber) {
        Feed feed = new Feed(Objects.requireNonNull(subscriber));
        feeds.add(feed);
        feed.schedule();
    }

    public int submit(T item) {
        if (isClosed) throw new IllegalStateException("Closed");
        return feeds.stream().mapToInt(feed -> feed.add(item)).max().orElse(0);
    }

    public CompletableFuture<Void> consume(Consumer<? super T> action) {
        CompletableFuture<Void> end = new CompletableFuture<>();
        subscribe(
            new Flow.Subscriber<T>() {
                @Override
                public void onSubscribe(Flow.Subscription subscription) {
                    subscription.request(Long.MAX_VALUE);
                }

                @Override
                public void onNext(T item) {
                    action.accept(item);
                }

                @Override
                public void onError(Throwable thrown) {
                    end.completeExceptionally(thrown);
                }

                @Override
                public void onComplete() {
                    end.complete(null);
                }
            }
        );
        return end;
    }

    public int getNumberOfSubscribers() {
        return feeds.size();
    }

    public boolean hasSubscribers() {
        return !feeds.isEmpty();
    }

    public boolean isClosed() {
        return isClosed;
    }

    public void closeExceptionally(Throwable thrown) {
        failure = thrown;
        close();
    }

    @Override
    public void close() {
        isClosed = true;
        feeds.forEach(Feed::schedule);
    }
}
