package java.net;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** The parts of a reference as written (RFC 2396), each null if absent. An opaque one has only its {@code path}. */
record UriParts(String scheme, String authority, String path, String query, String fragment) implements Serializable {
    private static int indexOfAny(String text, String stops, int start) {
        while (start < text.length() && stops.indexOf(text.charAt(start)) < 0) start++;
        return start;
    }

    static UriParts split(String text) {
        int hash = indexOfAny(text, "#", 0), colon = indexOfAny(text, ":/?#", 0);
        String fragment = hash < text.length() ? text.substring(hash + 1) : null;
        String scheme = text.startsWith(":", colon) ? text.substring(0, colon) : null, authority = null;
        int start = scheme == null ? 0 : colon + 1;
        if (scheme != null && !text.startsWith("/", start)) return new UriParts(
            scheme,
            null,
            text.substring(start, hash),
            null,
            fragment
        );
        if (text.startsWith("//", start)) authority = text.substring(
            start + 2,
            start = indexOfAny(text, "/?#", start + 2)
        );
        int question = indexOfAny(text, "?#", start);
        return new UriParts(
            scheme,
            authority,
            text.substring(start, question),
            question < hash ? text.substring(question + 1, hash) : null,
            fragment
        );
    }

    boolean isOpaque() {
        return scheme != null && authority == null && !path.startsWith("/");
    }
    private static String prefixed(String prefix, String part) {
        return part == null ? "" : prefix + part;
    }
    String specific() {
        return prefixed("//", authority) + file();
    }
    String file() {
        return path + prefixed("?", query);
    }
    String userInfo() {
        return authority != null && authority.contains("@") ? authority.substring(0, authority.lastIndexOf('@')) : null;
    }
    private int portMark() {
        int colon = authority.lastIndexOf(':');
        return colon > Math.max(authority.lastIndexOf('@'), authority.lastIndexOf(']')) ? colon : authority.length();
    }
    String host() {
        return authority == null ? null : authority.substring(authority.lastIndexOf('@') + 1, portMark());
    }
    int port() {
        return authority == null || portMark() + 1 >= authority.length()
            ? -1
            : Integer.parseInt(authority.substring(portMark() + 1));
    }

    UriParts normalize() {
        if (isOpaque()) return this;
        List<String> kept = new ArrayList<>();
        boolean endsInFolder = false;
        for (String segment : path.split("/", -1)) {
            boolean isStep = segment.equals("..") && !kept.isEmpty() && !kept.getLast().equals("..");
            endsInFolder = isStep || segment.isEmpty() || segment.equals(".");
            if (isStep) kept.removeLast();
            else if (!endsInFolder) kept.add(segment);
        }
        String normal =
            (path.startsWith("/") ? "/" : "") + String.join("/", kept) + (endsInFolder && !kept.isEmpty() ? "/" : "");
        return new UriParts(scheme, authority, normal, query, fragment);
    }

    UriParts resolve(UriParts other) {
        if (other.scheme != null || isOpaque()) return other;
        if (other.authority != null || other.path.startsWith("/")) return new UriParts(
            scheme,
            other.authority == null ? authority : other.authority,
            other.path,
            other.query,
            other.fragment
        );
        if (other.file().isEmpty() && other.fragment != null) return new UriParts(
            scheme,
            authority,
            path,
            query,
            other.fragment
        );
        String folder = path.isEmpty() && authority != null && !other.path.isEmpty()
            ? "/"
            : path.substring(0, path.lastIndexOf('/') + 1);
        return new UriParts(scheme, authority, folder + other.path, other.query, other.fragment).normalize();
    }

    @Override
    public String toString() {
        return (scheme == null ? "" : scheme + ":") + specific() + prefixed("#", fragment);
    }
}
