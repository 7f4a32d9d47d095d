package java.nio.file;

import ark.internal.FileCalls;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;

public interface Path extends Comparable<Path>, Iterable<Path> {
    static Path of(String first, String... more) {
        for (String part : more) first = first.isEmpty() ? part : first + "/" + part;
        if (first.indexOf(0) >= 0) throw new InvalidPathException(first, "Nul character not allowed");
        while (first.contains("//")) first = first.replace("//", "/");
        return new UnixPath(first.length() > 1 && first.endsWith("/") ? first.substring(0, first.length() - 1) : first);
    }

    private List<String> names() {
        return toString().equals("/") ? List.of() : List.of(toString().substring(isAbsolute() ? 1 : 0).split("/"));
    }

    private static Path join(boolean isAbsolute, List<String> names) {
        return of((isAbsolute ? "/" : "") + String.join("/", names));
    }

    default FileSystem getFileSystem() {
        return FileSystems.getDefault();
    }

    default boolean isAbsolute() {
        return toString().startsWith("/");
    }

    default Path getRoot() {
        return isAbsolute() ? of("/") : null;
    }

    default Path getFileName() {
        return names().isEmpty() ? null : of(names().getLast());
    }

    default Path getParent() {
        return getNameCount() <= (isAbsolute() ? 0 : 1)
            ? null
            : join(isAbsolute(), names().subList(0, getNameCount() - 1));
    }

    default int getNameCount() {
        return names().size();
    }

    default Path getName(int index) {
        return subpath(index, index + 1);
    }

    default Path subpath(int start, int end) {
        if (start < 0 || end <= start || end > getNameCount()) throw new IllegalArgumentException();
        return join(false, names().subList(start, end));
    }

    default boolean startsWith(Path other) {
        return isAbsolute() == other.isAbsolute() && Collections.indexOfSubList(names(), other.names()) == 0;
    }

    default boolean startsWith(String other) {
        return startsWith(of(other));
    }

    default boolean endsWith(Path other) {
        return other.isAbsolute()
            ? equals(other)
            : Collections.indexOfSubList(names().reversed(), other.names().reversed()) == 0;
    }

    default boolean endsWith(String other) {
        return endsWith(of(other));
    }

    default Path normalize() {
        List<String> kept = new ArrayList<>();
        for (String name : names()) {
            if (name.equals("..") && !kept.isEmpty() && !kept.getLast().equals("..")) kept.removeLast();
            else if (!name.equals(".") && !(name.equals("..") && isAbsolute())) kept.add(name);
        }
        return join(isAbsolute(), kept);
    }

    default Path resolve(Path other) {
        return other.isAbsolute() ? other : of(toString(), other.toString());
    }

    default Path resolve(String other) {
        return resolve(of(other));
    }

    default Path resolve(String first, String... more) {
        return resolve(of(first, more));
    }

    default Path resolveSibling(Path other) {
        return getParent() == null ? other : getParent().resolve(other);
    }

    default Path resolveSibling(String other) {
        return resolveSibling(of(other));
    }

    default Path relativize(Path other) {
        if (isAbsolute() != other.isAbsolute()) throw new IllegalArgumentException("'other' is different type of Path");
        List<String> from = new ArrayList<>(normalize().names()), to = new ArrayList<>(other.normalize().names());
        from.remove("");
        while (!from.isEmpty() && !to.isEmpty() && from.getFirst().equals(to.getFirst())) {
            from.removeFirst();
            to.removeFirst();
        }
        to.addAll(0, Collections.nCopies(from.size(), ".."));
        return join(false, to);
    }

    default Path toAbsolutePath() {
        return of(FileCalls.workingDirectory()).resolve(this);
    }

    default Path toRealPath(LinkOption... options) throws IOException {
        Files.size(this);
        Path real = of("/");
        for (Path name : toAbsolutePath()) {
            real = real.resolve(name).normalize();
            if (options.length == 0 && Files.isSymbolicLink(real)) real = real
                .resolveSibling(Files.readSymbolicLink(real))
                .toRealPath();
        }
        return real;
    }

    default File toFile() {
        return new File(toString());
    }

    @Override
    default Iterator<Path> iterator() {
        return names().stream().map(name -> of(name)).iterator();
    }

    @Override
    default int compareTo(Path other) {
        return toString().compareTo(other.toString());
    }

    static Path of(URI uri) {
        return of(uri.filePath());
    }

    default URI toUri() {
        return URI.ofFile("file://", toAbsolutePath().toString(), Files.isDirectory(this));
    }

    default Path resolve(Path first, Path... more) {
        Path path = resolve(first);
        for (Path next : more) path = path.resolve(next);
        return path;
    }
}
