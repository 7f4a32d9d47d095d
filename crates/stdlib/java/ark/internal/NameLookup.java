package ark.internal;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds a host's IPv4 addresses in {@code /etc/hosts}, or else from the name servers, over TCP (RFC 1035). */
public final class NameLookup {

    private static final int PORT = 53, ADDRESS = 1, INTERNET = 1, RECURSIVE = 0x100, TIMEOUT_MILLIS = 5000;

    private NameLookup() {}

    /** The words of each line of a configuration file. */
    private static List<List<String>> lines(String path) {
        try {
            return Files.readAllLines(Path.of(path))
                .stream()
                .map(line -> List.of(line.replaceFirst("#.*", "").strip().toLowerCase().split("\\s+")))
                .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    private static List<String> setting(String key) {
        return lines("/etc/resolv.conf")
            .stream()
            .filter(line -> line.getFirst().equals(key))
            .flatMap(line -> line.stream().skip(1))
            .toList();
    }

    public static String ownName() {
        return lines("/proc/sys/kernel/hostname").stream().map(List::getFirst).findFirst().orElse("localhost");
    }

    public static boolean isLiteral(String host) {
        return host.matches("((25[0-5]|(2[0-4]|1?\\d)?\\d)(\\.(?!$)|$)){4}");
    }

    /** The addresses in dotted form, or none. */
    public static List<String> addressesOf(String host) {
        List<String> listed = lines("/etc/hosts")
            .stream()
            .filter(line -> isLiteral(line.getFirst()) && line.contains(host.toLowerCase()))
            .map(List::getFirst)
            .toList();
        // RFC 6761 reserves the domain `invalid`.
        if (!listed.isEmpty() || !host.matches("([\\w-]{1,63}\\.?)++") || host.endsWith(".invalid")) return listed;
        List<String> names = new ArrayList<>(setting("search").stream().map(domain -> host + "." + domain).toList());
        names.add(host.contains(".") ? 0 : names.size(), host);
        for (String server : setting("nameserver")) {
            try {
                for (String name : names) {
                    List<String> found = isLiteral(server) ? ask(server, name) : List.of();
                    if (!found.isEmpty()) return found;
                }
            } catch (IOException | RuntimeException e) {
                continue;
            }
        }
        return List.of();
    }

    private static List<String> ask(String server, String name) throws IOException {
        ByteBuffer query = ByteBuffer.allocate(name.length() + 32)
            .position(4)
            .putChar((char) RECURSIVE)
            .putChar((char) 1)
            .put(new byte[6]);
        for (String label : name.split("\\.")) query.put((byte) label.length()).put(label.getBytes());
        query.put((byte) 0).putChar((char) ADDRESS).putChar((char) INTERNET).putChar(0, (char) (query.position() - 2));
        try (Socket socket = new Socket(server, PORT)) {
            socket.setSoTimeout(TIMEOUT_MILLIS);
            socket.getOutputStream().write(query.array(), 0, query.position());
            DataInputStream input = new DataInputStream(socket.getInputStream());
            ByteBuffer reply = ByteBuffer.wrap(input.readNBytes(input.readChar())).position(query.position() - 2);
            List<String> found = new ArrayList<>();
            for (int answers = reply.getChar(6); answers > 0; answers--) {
                int length;
                while ((length = reply.get()) > 0) reply.position(reply.position() + length);
                // The name ended with a pointer, which takes two bytes.
                if (length < 0) reply.get();
                int type = reply.getChar();
                byte[] data = new byte[reply.position(reply.position() + 6).getChar()];
                reply.get(data);
                if (type == ADDRESS) found.add(InetAddress.getByAddress(data).getHostAddress());
            }
            return found;
        }
    }
}
