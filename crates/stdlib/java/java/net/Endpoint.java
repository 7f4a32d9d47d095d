package java.net;

import ark.internal.FileCalls;
import ark.internal.Intrinsics;
import ark.internal.OpenFile;
import java.io.Closeable;
import java.io.IOException;

/** What listening and connected sockets share. */
abstract class Endpoint implements Closeable {

    OpenFile file;
    private volatile boolean isClosed;
    private int timeout;

    final int descriptor() throws SocketException {
        try {
            if (!isClosed && file != null) return file.descriptor();
        } catch (IOException e) {
            isClosed = true;
        }
        throw new SocketException(isClosed ? "Socket closed" : "Socket is not connected");
    }

    final long check(long result) throws SocketException {
        if (isClosed) throw new SocketException("Socket closed");
        if (result >= 0) return result;
        String reason = FileCalls.reason(result);
        throw result == -111
            ? new ConnectException(reason)
            : result == -98 ? new BindException(reason) : new SocketException(reason);
    }

    final void awaitInput(String action) throws IOException {
        if (
            timeout > 0 && check(FileCalls.socketAwait(Intrinsics.thread(), descriptor(), timeout)) == 0
        ) throw new SocketTimeoutException(action + " timed out");
    }

    final InetSocketAddress end(boolean isRemote) {
        try {
            long bits = check(FileCalls.socketEndpoint(descriptor(), isRemote));
            return new InetSocketAddress(new InetAddress((int) (bits >> 16), ""), (int) bits & 0xffff);
        } catch (SocketException e) {
            return null;
        }
    }

    static InetSocketAddress resolved(SocketAddress address) throws UnknownHostException {
        InetSocketAddress inet = (InetSocketAddress) address;
        if (inet.isUnresolved()) throw new UnknownHostException();
        return inet;
    }

    public SocketAddress getLocalSocketAddress() {
        return end(false);
    }

    public int getLocalPort() {
        return end(false) instanceof InetSocketAddress local ? local.getPort() : -1;
    }

    public void setSoTimeout(int millis) throws SocketException {
        timeout = millis;
    }

    public int getSoTimeout() throws SocketException {
        return timeout;
    }

    public boolean isBound() {
        return file != null;
    }

    public boolean isClosed() {
        return isClosed;
    }

    @Override
    public synchronized void close() throws IOException {
        if (file != null && !isClosed) {
            isClosed = true;
            FileCalls.socketShutdown(file.descriptor(), 2);
            file.close();
        }
        isClosed = true;
    }
}
