package java.lang;

import ark.internal.ChildCalls;
import ark.internal.FileCalls;
import ark.internal.Intrinsics;
import ark.internal.OpenFile;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A running program, with a daemon thread that waits for its end. */
final class ChildProcess extends Process {

    private static final int SIGNALED = 256;
    private final int pid;
    private final OutputStream input;
    private final InputStream output, errors;
    private final CountDownLatch end = new CountDownLatch(1);
    private volatile int exitCode;

    /** {@code pipes} has this process's end of each standard stream that is piped. */
    ChildProcess(int pid, OpenFile[] pipes) {
        this.pid = pid;
        input = pipes[0] == null ? OutputStream.nullOutputStream() : new BufferedOutputStream(writer(pipes[0]));
        output = reader(pipes[1]);
        errors = reader(pipes[2]);
        Thread.startVirtualThread(() -> {
            int code = (int) ChildCalls.childWait(Intrinsics.thread(), pid);
            exitCode = code >= SIGNALED ? code - SIGNALED + 128 : code;
            end.countDown();
        });
    }

    private static OutputStream writer(OpenFile pipe) {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] { (byte) value });
            }

            @Override
            public void write(byte[] bytes, int start, int count) throws IOException {
                pipe.write(bytes, start, count);
            }

            @Override
            public void close() {
                pipe.close();
            }
        };
    }

    private static InputStream reader(OpenFile pipe) {
        if (pipe == null) return InputStream.nullInputStream();
        return new BufferedInputStream(
            new InputStream() {
                @Override
                public int read() throws IOException {
                    return readOne();
                }

                @Override
                public int read(byte[] bytes, int start, int count) throws IOException {
                    int received = pipe.isOpen() ? pipe.read(bytes, start, count) : -1;
                    // Few programs close these, and no finalizer would.
                    if (received < 0) pipe.close();
                    return received;
                }

                @Override
                public int available() throws IOException {
                    return pipe.isOpen() ? (int) FileCalls.check(ChildCalls.bytesWaiting(pipe.descriptor())) : 0;
                }

                @Override
                public void close() {
                    pipe.close();
                }
            }
        );
    }

    @Override
    public OutputStream getOutputStream() {
        return input;
    }

    @Override
    public InputStream getInputStream() {
        return output;
    }

    @Override
    public InputStream getErrorStream() {
        return errors;
    }

    @Override
    public int waitFor() throws InterruptedException {
        end.await();
        return exitCode;
    }

    @Override
    public boolean waitFor(long time, TimeUnit unit) throws InterruptedException {
        return end.await(time, unit);
    }

    @Override
    public boolean isAlive() {
        return end.getCount() > 0;
    }

    @Override
    public int exitValue() {
        if (isAlive()) throw new IllegalThreadStateException("process hasn't exited");
        return exitCode;
    }

    @Override
    public void destroy() {
        if (isAlive()) ChildCalls.childSignal(pid, ChildCalls.TERMINATE);
    }

    @Override
    public Process destroyForcibly() {
        if (isAlive()) ChildCalls.childSignal(pid, ChildCalls.KILL);
        return this;
    }

    @Override
    public long pid() {
        return pid;
    }

    @Override
    public String toString() {
        return "Process[pid=" + pid + ", exitValue=" + (isAlive() ? "\"not exited\"" : exitCode) + "]";
    }
}
