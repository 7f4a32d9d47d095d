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
            found = InetAddress.getByName(this.host = host);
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
        return (address == null ? host + "/<unresolved>" : address) + ":" + port;
    }

    private String host;

    public final String getHostName() {
        return address == null ? host : address.getHostName();
    }

    public final String getHostString() {
        return host != null ? host : address.toString().replaceFirst("^/|/.*", "");
    }

    @Override
    public final boolean equals(Object other) {
        return (
            other instanceof InetSocketAddress end &&
            port == end.port &&
            (address == null ? host.equals(end.host) : address.equals(end.address))
        );
    }

    @Override
    public final int hashCode() {
        return (address == null ? host : address).hashCode() + port;
    }
}
