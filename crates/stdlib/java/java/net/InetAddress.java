package java.net;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** An IPv4 address. The only name that resolves is {@code localhost}. */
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
        if (host == null || host.isEmpty() || host.equalsIgnoreCase("localhost")) return getLoopbackAddress();
        if (!host.matches("((25[0-5]|(2[0-4]|1?\\d)?\\d)(\\.(?!$)|$)){4}")) throw new UnknownHostException(
            host + ": Name or service not known"
        );
        return new InetAddress(
            Stream.of(host.split("\\.")).mapToInt(Integer::parseInt).reduce(0, (bits, part) -> (bits << 8) | part),
            ""
        );
    }

    public byte[] getAddress() {
        return ByteBuffer.allocate(4).putInt(bits).array();
    }

    public String getHostAddress() {
        return (bits >>> 24) + "." + ((bits >> 16) & 0xff) + "." + ((bits >> 8) & 0xff) + "." + (bits & 0xff);
    }

    public String getHostName() {
        return bits == LOOPBACK ? "localhost" : getHostAddress();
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
}
