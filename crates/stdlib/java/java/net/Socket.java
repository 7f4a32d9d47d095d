package java.net;

import ark.internal.FileCalls;
import ark.internal.Host;
import ark.internal.Intrinsics;
import ark.internal.OpenFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;

public class Socket extends Endpoint {

    public Socket() {}

    public Socket(String host, int port) throws IOException {
        this(InetAddress.getByName(host), port);
    }

    public Socket(InetAddress address, int port) throws IOException {
        connect(new InetSocketAddress(address, port));
    }

    public void connect(SocketAddress address) throws IOException {
        connect(address, 0);
    }

    public boolean isConnected() {
        return isBound();
    }

    public SocketAddress getRemoteSocketAddress() {
        return end(true);
    }

    public InetAddress getInetAddress() {
        return end(true) instanceof InetSocketAddress remote ? remote.getAddress() : null;
    }

    public int getPort() {
        return end(true) instanceof InetSocketAddress remote ? remote.getPort() : 0;
    }

    public void setTcpNoDelay(boolean isOn) throws SocketException {
        if (isConnected()) check(FileCalls.socketNoDelay(descriptor(), isOn));
        hasNoDelay = isOn;
    }

    public void shutdownInput() throws IOException {
        check(FileCalls.socketShutdown(descriptor(), 0));
        isInputShut = true;
    }

    public void shutdownOutput() throws IOException {
        check(FileCalls.socketShutdown(descriptor(), 1));
        isOutputShut = true;
    }

    public InputStream getInputStream() throws IOException {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                return readOne();
            }

            @Override
            public int read(byte[] bytes, int start, int count) throws IOException {
                if (Objects.checkFromIndexSize(start, count, bytes.length) >= 0 && count == 0) return 0;
                awaitInput("Read");
                long received = check(
                    Host.readBytes(Intrinsics.thread(), descriptor(), Intrinsics.addressOf(bytes[start]), count)
                );
                return received == 0 ? -1 : (int) received;
            }

            @Override
            public void close() throws IOException {
                Socket.this.close();
            }
        };
    }

    public OutputStream getOutputStream() throws IOException {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] { (byte) value });
            }

            @Override
            public void write(byte[] bytes, int start, int count) throws IOException {
                for (int end = Objects.checkFromIndexSize(start, count, bytes.length) + count; start < end;) start +=
                    check(
                        FileCalls.socketSend(
                            Intrinsics.thread(),
                            descriptor(),
                            Intrinsics.addressOf(bytes[start]),
                            end - start
                        )
                    );
            }

            @Override
            public void close() throws IOException {
                Socket.this.close();
            }
        };
    }

    private boolean hasNoDelay, isInputShut, isOutputShut;

    public void connect(SocketAddress address, int timeout) throws IOException {
        InetSocketAddress end = resolved(address);
        long result = FileCalls.socketConnectWithin(Intrinsics.thread(), end.getAddress().bits, end.getPort(), timeout);
        if (result == -IN_PROGRESS) throw new SocketTimeoutException("Connect timed out");
        file = new OpenFile(check(result));
        if (hasNoDelay) setTcpNoDelay(true);
    }

    private static final int IN_PROGRESS = 115;

    public boolean getTcpNoDelay() throws SocketException {
        return hasNoDelay;
    }

    public void setKeepAlive(boolean isOn) throws SocketException {
        check(FileCalls.socketKeepAlive(descriptor(), isOn));
    }

    public InetAddress getLocalAddress() {
        return end(false) instanceof InetSocketAddress local ? local.getAddress() : new InetAddress(0, "0.0.0.0");
    }

    public boolean isInputShutdown() {
        return isInputShut;
    }

    public boolean isOutputShutdown() {
        return isOutputShut;
    }
}
