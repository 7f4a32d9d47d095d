package java.lang;

import ark.internal.Waiting;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

public abstract class Process {

    public Process() {}

    public abstract OutputStream getOutputStream();

    public abstract InputStream getInputStream();

    public abstract InputStream getErrorStream();

    public abstract int waitFor() throws InterruptedException;

    public abstract int exitValue();

    public abstract void destroy();

    private BufferedReader inputReader, errorReader;
    private BufferedWriter outputWriter;

    public final BufferedReader inputReader() {
        return inputReader(Charset.defaultCharset());
    }

    public final BufferedReader errorReader() {
        return errorReader(Charset.defaultCharset());
    }

    public final BufferedWriter outputWriter() {
        return outputWriter(Charset.defaultCharset());
    }

    public final BufferedReader inputReader(Charset charset) {
        if (inputReader == null) inputReader = new BufferedReader(new InputStreamReader(getInputStream(), charset));
        return inputReader;
    }

    public final BufferedReader errorReader(Charset charset) {
        if (errorReader == null) errorReader = new BufferedReader(new InputStreamReader(getErrorStream(), charset));
        return errorReader;
    }

    public final BufferedWriter outputWriter(Charset charset) {
        if (outputWriter == null) outputWriter = new BufferedWriter(new OutputStreamWriter(getOutputStream(), charset));
        return outputWriter;
    }

    public boolean isAlive() {
        try {
            exitValue();
            return false;
        } catch (IllegalThreadStateException e) {
            return true;
        }
    }

    public boolean waitFor(long time, TimeUnit unit) throws InterruptedException {
        for (
            long deadline = Waiting.deadline(unit.toNanos(time));
            isAlive() && !Waiting.hasPassed(deadline);
        ) Thread.sleep(10);
        return !isAlive();
    }

    public boolean waitFor(Duration duration) throws InterruptedException {
        return waitFor(duration.toNanos(), TimeUnit.NANOSECONDS);
    }

    public Process destroyForcibly() {
        destroy();
        return this;
    }

    public long pid() {
        throw new UnsupportedOperationException();
    }

    public CompletableFuture<Process> onExit() {
        CompletableFuture<Process> exit = new CompletableFuture<>();
        Thread.startVirtualThread(() -> {
            try {
                waitFor();
                exit.complete(this);
            } catch (InterruptedException e) {
                exit.completeExceptionally(e);
            }
        });
        return exit;
    }
}
