package java.net;

import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Objects;
import java.util.function.IntPredicate;

public final class URI implements Comparable<URI>, Serializable {

    private static final String MARKS = "_-!.~'()*,;:$&+=", IN_PATH = MARKS + "/@", ANYWHERE = IN_PATH + "?[]";
    private final UriParts parts;

    private URI(UriParts parts) {
        this.parts = parts;
    }

    public URI(String text) throws URISyntaxException {
        parts = UriParts.split(text);
        String scheme = parts.scheme();
        if ("".equals(scheme)) throw new URISyntaxException(text, "Expected scheme name", 0);
        int position = 0;
        for (; scheme != null && position < scheme.length(); position++) {
            char letter = scheme.charAt(position);
            if (
                letter > 127 || !(Character.isLetter(letter) || (position > 0 && "0123456789+-.".indexOf(letter) >= 0))
            ) throw new URISyntaxException(text, "Illegal character in scheme name", position);
        }
        if (scheme != null) position++;
        if (isOpaque() && parts.path().isEmpty()) throw new URISyntaxException(
            text,
            "Expected scheme-specific part",
            position
        );
        if ("".equals(parts.authority()) && position + 2 == text.length()) throw new URISyntaxException(
            text,
            "Expected authority",
            position + 2
        );
        position = check(text, position, 2, parts.authority(), ANYWHERE, "authority");
        position = check(
            text,
            position,
            0,
            parts.path(),
            isOpaque() ? ANYWHERE : IN_PATH,
            isOpaque() ? "opaque part" : "path"
        );
        position = check(text, position, 1, parts.query(), ANYWHERE, "query");
        check(text, position, 1, parts.fragment(), ANYWHERE, "fragment");
    }

    public URI(String scheme, String specific, String fragment) throws URISyntaxException {
        this(new UriParts(scheme, null, quote(specific, ANYWHERE), null, quote(fragment, ANYWHERE)).toString());
    }

    public URI(String scheme, String host, String path, String fragment) throws URISyntaxException {
        this(scheme, null, host, -1, path, null, fragment);
    }

    public URI(String scheme, String userInfo, String host, int port, String path, String query, String fragment)
        throws URISyntaxException {
        this(
            scheme,
            host == null
                ? null
                : (userInfo == null ? "" : userInfo + "@") +
                (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) +
                (port < 0 ? "" : ":" + port),
            path,
            query,
            fragment
        );
    }

    public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
        this(
            new UriParts(
                scheme,
                quote(authority, MARKS + "@[]"),
                path == null ? "" : quote(path, IN_PATH),
                quote(query, ANYWHERE),
                quote(fragment, ANYWHERE)
            ).toString()
        );
        if (scheme != null && path != null && !path.isEmpty() && !path.startsWith("/")) throw new URISyntaxException(
            toString(),
            "Relative path in absolute URI"
        );
    }

    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static boolean isLegal(int letter, String marks) {
        return letter < 128
            ? Character.isLetterOrDigit(letter) || marks.indexOf(letter) >= 0
            : !Character.isISOControl(letter) && !Character.isSpaceChar(letter);
    }

    /** Checks a part that comes after a separator at {@code position}, and gives its end. */
    private static int check(String text, int position, int separator, String part, String marks, String name)
        throws URISyntaxException {
        if (part == null) return position;
        int end = position + separator + part.length();
        for (int i = position + separator; i < end; i++) {
            if (text.charAt(i) == '%') {
                if (
                    i + 2 >= end ||
                    !HexFormat.isHexDigit(text.charAt(i + 1)) ||
                    !HexFormat.isHexDigit(text.charAt(i + 2))
                ) throw new URISyntaxException(text, "Malformed escape pair", i);
            } else if (!isLegal(text.charAt(i), marks)) throw new URISyntaxException(
                text,
                "Illegal character in " + name,
                i
            );
        }
        return end;
    }

    private static String escape(String text, IntPredicate isKept) {
        StringBuilder escaped = new StringBuilder();
        text
            .codePoints()
            .forEach(letter -> {
                if (isKept.test(letter)) escaped.appendCodePoint(letter);
                else for (byte unit : Character.toString(letter).getBytes()) escaped
                    .append('%')
                    .append(HexFormat.of().withUpperCase().toHexDigits(unit));
            });
        return escaped.toString();
    }

    private static String quote(String part, String marks) {
        return part == null ? null : escape(part, letter -> isLegal(letter, marks));
    }

    private static String decode(String part) {
        return part == null || !part.contains("%")
            ? part
            : URLDecoder.decode(part.replace("+", "%2B"), StandardCharsets.UTF_8);
    }

    /** For the library: the URI of an absolute path, after a prefix such as {@code file://}. */
    public static URI ofFile(String prefix, String path, boolean isFolder) {
        return create(prefix + quote(path, IN_PATH) + (isFolder && !path.endsWith("/") ? "/" : ""));
    }

    /** For the library: the path that a {@code file} URI names. */
    public String filePath() {
        if (!isAbsolute()) throw new IllegalArgumentException("URI is not absolute");
        if (isOpaque()) throw new IllegalArgumentException("URI is not hierarchical");
        if (!getScheme().equalsIgnoreCase("file")) throw new IllegalArgumentException("URI scheme is not \"file\"");
        return getPath();
    }

    private boolean hasServer() {
        return (
            getRawAuthority() != null &&
            getRawAuthority().matches("([^@]*@)?([A-Za-z0-9.-]+|\\[[\\w:.%]+])(:\\d{0,9})?")
        );
    }

    public String getScheme() {
        return parts.scheme();
    }

    public boolean isAbsolute() {
        return getScheme() != null;
    }

    public boolean isOpaque() {
        return parts.isOpaque();
    }

    public String getRawSchemeSpecificPart() {
        return parts.specific();
    }

    public String getSchemeSpecificPart() {
        return decode(getRawSchemeSpecificPart());
    }

    public String getRawAuthority() {
        return "".equals(parts.authority()) ? null : parts.authority();
    }

    public String getAuthority() {
        return decode(getRawAuthority());
    }

    public String getRawUserInfo() {
        return hasServer() ? parts.userInfo() : null;
    }

    public String getUserInfo() {
        return decode(getRawUserInfo());
    }

    public String getHost() {
        return hasServer() ? parts.host() : null;
    }

    public int getPort() {
        return hasServer() ? parts.port() : -1;
    }

    public String getRawPath() {
        return isOpaque() ? null : parts.path();
    }

    public String getPath() {
        return decode(getRawPath());
    }

    public String getRawQuery() {
        return parts.query();
    }

    public String getQuery() {
        return decode(getRawQuery());
    }

    public String getRawFragment() {
        return parts.fragment();
    }

    public String getFragment() {
        return decode(getRawFragment());
    }

    public URI normalize() {
        return new URI(parts.normalize());
    }

    public URI resolve(URI other) {
        return new URI(parts.resolve(other.parts));
    }

    public URI resolve(String other) {
        return resolve(create(other));
    }

    public URI relativize(URI other) {
        UriParts base = canonical().normalize(), target = other.canonical().normalize();
        if (
            isOpaque() ||
            other.isOpaque() ||
            !Objects.equals(base.scheme(), target.scheme()) ||
            !Objects.equals(base.authority(), target.authority())
        ) return other;
        String folder = base.path().endsWith("/") || base.path().equals(target.path())
            ? base.path()
            : base.path() + "/";
        return target.path().startsWith(folder)
            ? new URI(
                new UriParts(null, null, target.path().substring(folder.length()), target.query(), target.fragment())
            )
            : other;
    }

    public URL toURL() throws MalformedURLException {
        if (!isAbsolute()) throw new IllegalArgumentException("URI is not absolute");
        return new URL(toString());
    }

    /** The parts, without the differences that comparisons ignore. */
    private UriParts canonical() {
        String authority = hasServer()
            ? getRawAuthority().replace(getHost(), getHost().toLowerCase())
            : getRawAuthority();
        return new UriParts(
            isAbsolute() ? getScheme().toLowerCase() : null,
            authority,
            parts.path(),
            parts.query(),
            parts.fragment()
        );
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof URI uri && canonical().equals(uri.canonical());
    }

    @Override
    public int hashCode() {
        return canonical().hashCode();
    }

    @Override
    public int compareTo(URI other) {
        return canonical().toString().compareTo(other.canonical().toString());
    }

    public String toASCIIString() {
        return escape(toString(), letter -> letter < 128);
    }

    @Override
    public String toString() {
        return parts.toString();
    }
}
