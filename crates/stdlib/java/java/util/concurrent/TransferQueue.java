package java.util.concurrent;

public interface TransferQueue<E> extends BlockingQueue<E> {
    boolean tryTransfer(E element);
    boolean tryTransfer(E element, long time, TimeUnit unit) throws InterruptedException;
    void transfer(E element) throws InterruptedException;
    int getWaitingConsumerCount();

    default boolean hasWaitingConsumer() {
        return getWaitingConsumerCount() > 0;
    }
}
