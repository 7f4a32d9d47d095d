package java.nio.file;

import ark.internal.FileCalls;
import ark.internal.Intrinsics;
import ark.internal.OpenFile;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

public final class Files {

    private Files() {}

    private record Attributes(long[] status) implements PosixFileAttributes {
        private FileTime time(int part) {
            return FileTime.from(Instant.ofEpochSecond(0, status[part]));
        }
        @Override
        public FileTime lastModifiedTime() {
            return time(FileCalls.MODIFIED);
        }
        @Override
        public FileTime lastAccessTime() {
            return time(FileCalls.ACCESSED);
        }
        @Override
        public FileTime creationTime() {
            return lastModifiedTime();
        }
        @Override
        public boolean isRegularFile() {
            return FileCalls.isOfKind(status, FileCalls.REGULAR);
        }
        @Override
        public boolean isDirectory() {
            return FileCalls.isOfKind(status, FileCalls.FOLDER);
        }
        @Override
        public boolean isSymbolicLink() {
            return FileCalls.isOfKind(status, FileCalls.LINK);
        }
        @Override
        public boolean isOther() {
            return !isRegularFile() && !isDirectory() && !isSymbolicLink();
        }
        @Override
        public long size() {
            return status[FileCalls.SIZE];
        }
        @Override
        public Object fileKey() {
            return List.of(status[FileCalls.DEVICE], status[FileCalls.INODE]);
        }

        @Override
        public Set<PosixFilePermission> permissions() {
            Set<PosixFilePermission> permissions = EnumSet.allOf(PosixFilePermission.class);
            permissions.removeIf(permission -> (status[FileCalls.MODE] & (0400 >> permission.ordinal())) == 0);
            return permissions;
        }
    }

    private static Path check(long result, Path path) throws IOException {
        FileCalls.check(result, path.toString());
        return path;
    }

    private static Attributes attributes(Path path, boolean followsLinks) throws IOException {
        long[] status = new long[6];
        check(FileCalls.fileStatus(path.toString().isEmpty() ? "." : path.toString(), followsLinks, status), path);
        return new Attributes(status);
    }

    private static Attributes maybe(Path path, LinkOption... options) {
        return new Attributes(FileCalls.status(path.toString(), options.length == 0));
    }

    public static <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
        throws IOException {
        return type.cast(attributes(path, options.length == 0));
    }

    public static boolean exists(Path path, LinkOption... options) {
        return maybe(path, options).status != null;
    }

    public static boolean notExists(Path path, LinkOption... options) {
        return !exists(path, options);
    }

    public static boolean isDirectory(Path path, LinkOption... options) {
        return maybe(path, options).isDirectory();
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        return maybe(path, options).isRegularFile();
    }

    public static boolean isSymbolicLink(Path path) {
        return maybe(path, LinkOption.NOFOLLOW_LINKS).isSymbolicLink();
    }

    public static boolean isHidden(Path path) throws IOException {
        return path.toFile().isHidden();
    }

    public static boolean isReadable(Path path) {
        return FileCalls.fileAccess(path.toString(), 4) == 0;
    }

    public static boolean isWritable(Path path) {
        return FileCalls.fileAccess(path.toString(), 2) == 0;
    }

    public static boolean isExecutable(Path path) {
        return FileCalls.fileAccess(path.toString(), 1) == 0;
    }

    public static boolean isSameFile(Path first, Path second) throws IOException {
        return first.equals(second) || attributes(first, true).fileKey().equals(attributes(second, true).fileKey());
    }

    public static long size(Path path) throws IOException {
        return attributes(path, true).size();
    }

    public static FileTime getLastModifiedTime(Path path, LinkOption... options) throws IOException {
        return attributes(path, options.length == 0).lastModifiedTime();
    }

    public static Path setLastModifiedTime(Path path, FileTime time) throws IOException {
        return check(
            FileCalls.fileSetModified(path.toString(), Duration.between(Instant.EPOCH, time.toInstant()).toNanos()),
            path
        );
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new FileInputStream(StandardOpenOption.open(path, FileCalls.READ, options));
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        return new FileOutputStream(
            StandardOpenOption.open(
                path,
                FileCalls.WRITE | (options.length == 0 ? FileCalls.CREATE | FileCalls.TRUNCATE : 0),
                options
            )
        );
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, StandardCharsets.UTF_8);
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(path), charset));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, StandardCharsets.UTF_8, options);
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
        throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset));
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        try (InputStream input = newInputStream(path)) {
            return input.readAllBytes();
        }
    }

    public static String readString(Path path) throws IOException {
        return readString(path, StandardCharsets.UTF_8);
    }

    public static String readString(Path path, Charset charset) throws IOException {
        return charset.newDecoder().decode(ByteBuffer.wrap(readAllBytes(path))).toString();
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, StandardCharsets.UTF_8);
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        return new ArrayList<>(readString(path, charset).lines().toList());
    }

    public static Stream<String> lines(Path path) throws IOException {
        return lines(path, StandardCharsets.UTF_8);
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        OpenFile file = StandardOpenOption.open(path, FileCalls.READ, new OpenOption[0]);
        return new BufferedReader(new InputStreamReader(new FileInputStream(file), charset))
            .lines()
            .onClose(file::close);
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        try (OutputStream output = newOutputStream(path, options)) {
            output.write(bytes);
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
        throws IOException {
        return write(path, lines, StandardCharsets.UTF_8, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
        throws IOException {
        StringBuilder text = new StringBuilder();
        for (CharSequence line : lines) text.append(line).append('\n');
        return writeString(path, text, charset, options);
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return writeString(path, text, StandardCharsets.UTF_8, options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
        throws IOException {
        return write(path, charset.newEncoder().encode(CharBuffer.wrap(text)).array(), options);
    }

    public static long mismatch(Path first, Path second) throws IOException {
        return Arrays.mismatch(readAllBytes(first), readAllBytes(second));
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        return write(path, new byte[0], StandardOpenOption.CREATE_NEW);
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        return check(FileCalls.directoryCreate(path.toString(), 0777), path);
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes) throws IOException {
        if (isDirectory(path)) return path;
        if (path.getParent() != null) createDirectories(path.getParent());
        return createDirectory(path);
    }

    public static Path createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes) throws IOException {
        return check(FileCalls.linkCreate(target.toString(), link.toString()), link);
    }

    public static Path readSymbolicLink(Path link) throws IOException {
        if (!attributes(link, false).isSymbolicLink()) throw new NotLinkException(link.toString());
        return Path.of(FileCalls.linkTarget(Intrinsics.thread(), link.toString()));
    }

    private static Path temporary() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    private static Path unusedName(Path folder, String prefix, String suffix) {
        return folder.resolve(
            Objects.toString(prefix, "") + Long.toUnsignedString(new SecureRandom().nextLong()) + suffix
        );
    }

    public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes) throws IOException {
        return createTempDirectory(temporary(), prefix);
    }

    public static Path createTempDirectory(Path folder, String prefix, FileAttribute<?>... attributes)
        throws IOException {
        Path path = unusedName(folder, prefix, "");
        return check(FileCalls.directoryCreate(path.toString(), 0700), path);
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return createTempFile(temporary(), prefix, suffix);
    }

    public static Path createTempFile(Path folder, String prefix, String suffix, FileAttribute<?>... attributes)
        throws IOException {
        Path path = unusedName(folder, prefix, Objects.toString(suffix, ".tmp"));
        new OpenFile(
            FileCalls.check(
                FileCalls.fileOpen(
                    Intrinsics.thread(),
                    path.toString(),
                    FileCalls.WRITE | FileCalls.CREATE | FileCalls.NEW,
                    0600
                ),
                path.toString()
            )
        ).close();
        return path;
    }

    public static void delete(Path path) throws IOException {
        check(FileCalls.fileRemove(path.toString()), path);
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        try {
            delete(path);
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    private static void makeRoom(Path target, CopyOption[] options) throws IOException {
        if (Arrays.asList(options).contains(StandardCopyOption.REPLACE_EXISTING)) deleteIfExists(target);
        else if (exists(target, LinkOption.NOFOLLOW_LINKS)) throw new FileAlreadyExistsException(target.toString());
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        attributes(source, false);
        if (!source.equals(target) && !Arrays.asList(options).contains(StandardCopyOption.ATOMIC_MOVE)) makeRoom(
            target,
            options
        );
        check(FileCalls.fileRename(source.toString(), target.toString()), source);
        return target;
    }

    public static long copy(InputStream source, Path target, CopyOption... options) throws IOException {
        makeRoom(target, options);
        try (OutputStream output = newOutputStream(target)) {
            return source.transferTo(output);
        }
    }

    public static long copy(Path source, OutputStream target) throws IOException {
        try (InputStream input = newInputStream(source)) {
            return input.transferTo(target);
        }
    }

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        if (exists(target) && isSameFile(source, target)) return target;
        if (isDirectory(source)) {
            makeRoom(target, options);
            return createDirectory(target);
        }
        try (InputStream input = newInputStream(source)) {
            copy(input, target, options);
        }
        return Arrays.asList(options).contains(StandardCopyOption.COPY_ATTRIBUTES)
            ? setLastModifiedTime(target, getLastModifiedTime(source))
            : target;
    }

    public static Stream<Path> list(Path folder) throws IOException {
        return FileCalls.list(folder.toString()).stream().map(name -> folder.resolve(name));
    }

    public static DirectoryStream<Path> newDirectoryStream(Path folder) throws IOException {
        return newDirectoryStream(folder, path -> true);
    }

    public static DirectoryStream<Path> newDirectoryStream(Path folder, String glob) throws IOException {
        PathMatcher matcher = folder.getFileSystem().getPathMatcher("glob:" + glob);
        return newDirectoryStream(folder, path -> matcher.matches(path.getFileName()));
    }

    public static DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
        throws IOException {
        List<Path> entries = new ArrayList<>();
        for (Path path : list(folder).toList()) if (filter.accept(path)) entries.add(path);
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return entries.iterator();
            }

            @Override
            public void close() {}
        };
    }

    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
        return walk(start, Integer.MAX_VALUE, options);
    }

    public static Stream<Path> walk(Path start, int depth, FileVisitOption... options) throws IOException {
        return find(start, depth, (path, attributes) -> true, options);
    }

    public static Stream<Path> find(
        Path start,
        int depth,
        BiPredicate<Path, BasicFileAttributes> test,
        FileVisitOption... options
    ) throws IOException {
        List<Path> found = new ArrayList<>();
        walkFileTree(
            start,
            Set.of(options),
            depth,
            new SimpleFileVisitor<Path>() {
                @Override
                public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
                    return visitFile(path, attributes);
                }

                @Override
                public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                    if (test.test(path, attributes)) found.add(path);
                    return FileVisitResult.CONTINUE;
                }
            }
        );
        return found.stream();
    }

    public static Path walkFileTree(Path start, FileVisitor<? super Path> visitor) throws IOException {
        return walkFileTree(start, Set.of(), Integer.MAX_VALUE, visitor);
    }

    public static Path walkFileTree(
        Path start,
        Set<FileVisitOption> options,
        int depth,
        FileVisitor<? super Path> visitor
    ) throws IOException {
        visit(start, !options.isEmpty(), depth, visitor);
        return start;
    }

    private static FileVisitResult visit(Path path, boolean followsLinks, int depth, FileVisitor<? super Path> visitor)
        throws IOException {
        Attributes attributes;
        List<Path> entries;
        try {
            attributes = attributes(path, followsLinks && exists(path));
            entries = attributes.isDirectory() && depth > 0 ? list(path).toList() : null;
        } catch (IOException e) {
            return visitor.visitFileFailed(path, e);
        }
        if (entries == null) return visitor.visitFile(path, attributes);
        FileVisitResult result = visitor.preVisitDirectory(path, attributes);
        if (result != FileVisitResult.CONTINUE) return result;
        for (Path entry : entries) if (
            (result = visit(entry, followsLinks, depth - 1, visitor)) == FileVisitResult.TERMINATE
        ) return result;
        else if (result == FileVisitResult.SKIP_SIBLINGS) break;
        return visitor.postVisitDirectory(path, null);
    }

    public static SeekableByteChannel newByteChannel(Path path, OpenOption... options) throws IOException {
        return FileChannel.open(path, options);
    }

    public static Set<PosixFilePermission> getPosixFilePermissions(Path path, LinkOption... options)
        throws IOException {
        return attributes(path, options.length == 0).permissions();
    }

    public static Path setPosixFilePermissions(Path path, Set<PosixFilePermission> permissions) throws IOException {
        FileCalls.check(
            FileCalls.jsSetMode(
                path.toString(),
                permissions.stream().mapToInt(permission -> 0400 >> permission.ordinal()).sum()
            ),
            path.toString()
        );
        return path;
    }

    /** Null unless it is the basic or the POSIX view. */
    public static <V extends FileAttributeView> V getFileAttributeView(
        Path path,
        Class<V> type,
        LinkOption... options
    ) {
        PosixFileAttributeView view = new PosixFileAttributeView() {
            @Override
            public String name() {
                return type == BasicFileAttributeView.class ? "basic" : "posix";
            }

            @Override
            public PosixFileAttributes readAttributes() throws IOException {
                return attributes(path, options.length == 0);
            }

            @Override
            public void setPermissions(Set<PosixFilePermission> permissions) throws IOException {
                setPosixFilePermissions(path, permissions);
            }
        };
        return type.isInstance(view) ? type.cast(view) : null;
    }

    /** Only the basic attributes are known. */
    public static Object getAttribute(Path path, String name, LinkOption... options) throws IOException {
        BasicFileAttributes attributes = attributes(path, options.length == 0);
        return switch (name.replaceFirst("^basic:", "")) {
            case "size" -> attributes.size();
            case "lastModifiedTime" -> attributes.lastModifiedTime();
            case "lastAccessTime" -> attributes.lastAccessTime();
            case "creationTime" -> attributes.creationTime();
            case "isDirectory" -> attributes.isDirectory();
            case "isRegularFile" -> attributes.isRegularFile();
            case "isSymbolicLink" -> attributes.isSymbolicLink();
            default -> throw new UnsupportedOperationException("the attribute " + name + " is not available");
        };
    }
}
