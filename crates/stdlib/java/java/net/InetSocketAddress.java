package java.net;

public class InetSocketAddress extends SocketAddress {

    private final InetAddress address;
    private final int port;

    public InetSocketAddress(int port) {
        this((InetAddress) null, port);
    }

    public InetSocketAddress(InetAddress address, int port) {
        if (port >>> 16 != 0) throw new IllegalArgumentException("port out of range:" + port);
        this.address = address == null ? new InetAddress(0, "0.0.0.0") : address;
        this.port = port;
    }

    public InetSocketAddress(String host, int port) {
        InetAddress found;
        try {
            found = InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            found = null;
        }
        address = found;
        this.port = port;
    }

    public final InetAddress getAddress() {
        return address;
    }

    public final int getPort() {
        return port;
    }

    public final boolean isUnresolved() {
        return address == null;
    }

    @Override
    public String toString() {
        return address + ":" + port;
    }
}
