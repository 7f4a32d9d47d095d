package java.net;

import ark.internal.FileCalls;
import ark.internal.Intrinsics;
import ark.internal.OpenFile;
import java.io.IOException;

public class ServerSocket extends Endpoint {

    public ServerSocket() throws IOException {}

    public ServerSocket(int port) throws IOException {
        this(port, 50);
    }

    public ServerSocket(int port, int backlog) throws IOException {
        this(port, backlog, null);
    }

    public ServerSocket(int port, int backlog, InetAddress address) throws IOException {
        bind(new InetSocketAddress(address, port), backlog);
    }

    public void bind(SocketAddress address) throws IOException {
        bind(address, 50);
    }

    public void bind(SocketAddress address, int backlog) throws IOException {
        file = new OpenFile(
            check(
                FileCalls.socketListen(
                    resolved(address).getAddress().bits,
                    resolved(address).getPort(),
                    backlog < 1 ? 50 : backlog
                )
            )
        );
    }

    public InetAddress getInetAddress() {
        return end(false) instanceof InetSocketAddress local ? local.getAddress() : null;
    }

    public Socket accept() throws IOException {
        awaitInput("Accept");
        Socket socket = new Socket();
        socket.file = new OpenFile(check(FileCalls.socketAccept(Intrinsics.thread(), descriptor())));
        return socket;
    }

    /** The address is always reused, as it is by default on Linux. */
    public void setReuseAddress(boolean isOn) throws SocketException {
        if (!isOn) throw new SocketException("SO_REUSEADDR cannot be turned off");
    }
}
