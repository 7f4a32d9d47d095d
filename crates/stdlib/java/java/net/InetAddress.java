package java.net;

import ark.internal.NameLookup;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;

/** An IPv4 address. */
public class InetAddress implements Serializable {

    private static final int LOOPBACK = 0x7f000001;
    final int bits;
    private final String name;

    InetAddress(int bits, String name) {
        this.bits = bits;
        this.name = name;
    }

    public static InetAddress getLoopbackAddress() {
        return new InetAddress(LOOPBACK, "localhost");
    }

    public static InetAddress getByAddress(byte[] bytes) throws UnknownHostException {
        if (bytes.length != 4) throw new UnknownHostException("addr is of illegal length");
        return new InetAddress(ByteBuffer.wrap(bytes).getInt(), "");
    }

    public static InetAddress getByName(String host) throws UnknownHostException {
        return getAllByName(host)[0];
    }

    public byte[] getAddress() {
        return ByteBuffer.allocate(4).putInt(bits).array();
    }

    public String getHostAddress() {
        return (bits >>> 24) + "." + ((bits >> 16) & 0xff) + "." + ((bits >> 8) & 0xff) + "." + (bits & 0xff);
    }

    public String getHostName() {
        return !name.isEmpty() ? name : bits == LOOPBACK ? "localhost" : getHostAddress();
    }

    public boolean isLoopbackAddress() {
        return bits >>> 24 == 127;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof InetAddress address && bits == address.bits;
    }

    @Override
    public int hashCode() {
        return bits;
    }

    @Override
    public String toString() {
        return name + "/" + getHostAddress();
    }

    public static InetAddress[] getAllByName(String host) throws UnknownHostException {
        if (host == null || host.isEmpty() || host.equalsIgnoreCase("localhost")) return new InetAddress[] {
            getLoopbackAddress(),
        };
        if (NameLookup.isLiteral(host)) return new InetAddress[] { parse(host, "") };
        List<String> found = NameLookup.addressesOf(host);
        if (found.isEmpty()) throw new UnknownHostException(host + ": Name or service not known");
        return found.stream().map(address -> parse(address, host)).toArray(InetAddress[]::new);
    }

    private static InetAddress parse(String literal, String name) {
        return new InetAddress(
            Stream.of(literal.split("\\.")).mapToInt(Integer::parseInt).reduce(0, (bits, part) -> (bits << 8) | part),
            name
        );
    }

    public static InetAddress getLocalHost() throws UnknownHostException {
        return getByName(NameLookup.ownName());
    }

    public boolean isAnyLocalAddress() {
        return bits == 0;
    }

    public boolean isMulticastAddress() {
        return bits >>> 28 == 0xe;
    }

    public boolean isLinkLocalAddress() {
        return bits >>> 16 == 0xa9fe;
    }

    public boolean isSiteLocalAddress() {
        return bits >>> 24 == 10 || bits >>> 20 == 0xac1 || bits >>> 16 == 0xc0a8;
    }
}
