package ark.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Objects;

/** The runtime's files and sockets, and the exceptions for their error numbers. */
public final class FileCalls {

    public static final int READ = 1, WRITE = 2, CREATE = 4, NEW = 8, TRUNCATE = 16, APPEND = 32, SYNC = 64;
    /** Positions in the result of {@link #status}. */
    public static final int MODE = 0, SIZE = 1, DEVICE = 2, INODE = 3, MODIFIED = 4, ACCESSED = 5;
    public static final int FOLDER = 4, REGULAR = 8, LINK = 10;

    private FileCalls() {}

    public static native long fileOpen(long thread, String path, int flags, int mode);

    public static native void fileClose(int descriptor);

    public static native long fileSeek(int descriptor, long offset, int origin);

    public static native long fileTruncate(int descriptor, long length);

    public static native long fileStatus(String path, boolean followsLinks, long[] output);

    public static native long fileAccess(String path, int wanted);

    public static native long fileSetModified(String path, long nanoseconds);

    public static native long fileRemove(String path);

    public static native long fileRename(String from, String to);

    public static native long linkCreate(String target, String link);

    public static native String linkTarget(long thread, String link);

    public static native long directoryCreate(String path, int mode);

    static native String directoryList(long thread, int descriptor);

    static native String directoryCurrent(long thread);

    public static native long socketListen(int address, int port, int backlog);

    public static native long socketAccept(long thread, int listener);

    public static native long socketEndpoint(int socket, boolean isRemote);

    public static native long socketSend(long thread, int socket, long address, int length);

    public static native long socketAwait(long thread, int socket, int milliseconds);

    public static native long socketShutdown(int socket, int direction);

    public static native long socketNoDelay(int socket, boolean isOn);

    public static String workingDirectory() {
        return Objects.requireNonNullElse(directoryCurrent(Intrinsics.thread()), "/");
    }

    public static long open(String path, int flags) {
        return fileOpen(Intrinsics.thread(), path, flags, 0666);
    }

    /** What is known of a file, or null if that is nothing. */
    public static long[] status(String path, boolean followsLinks) {
        long[] status = new long[6];
        return fileStatus(path.isEmpty() ? "." : path, followsLinks, status) < 0 ? null : status;
    }

    public static boolean isOfKind(long[] status, int kind) {
        return status != null && status[MODE] >> 12 == kind;
    }

    public static List<String> list(String path) throws IOException {
        int folder = (int) check(open(path.isEmpty() ? "." : path, READ), path);
        String names = directoryList(Intrinsics.thread(), folder);
        fileClose(folder);
        if (names == null) throw new NotDirectoryException(path);
        return names.isEmpty() ? List.of() : List.of(names.split("/"));
    }

    public static String reason(long result) {
        return switch ((int) -result) {
            case 1 -> "Operation not permitted";
            case 2 -> "No such file or directory";
            case 9 -> "Bad file descriptor";
            case 13 -> "Permission denied";
            case 17 -> "File exists";
            case 18 -> "Invalid cross-device link";
            case 20 -> "Not a directory";
            case 21 -> "Is a directory";
            case 22 -> "Invalid argument";
            case 24 -> "Too many open files";
            case 28 -> "No space left on device";
            case 30 -> "Read-only file system";
            case 32 -> "Broken pipe";
            case 36 -> "File name too long";
            case 39 -> "Directory not empty";
            case 98 -> "Address already in use";
            case 104 -> "Connection reset";
            case 111 -> "Connection refused";
            default -> "error " + -result;
        };
    }

    public static long check(long result) throws IOException {
        if (result < 0) throw new IOException(reason(result));
        return result;
    }

    public static long check(long result, String path) throws IOException {
        if (result >= 0) return result;
        throw switch ((int) -result) {
            case 2 -> new NoSuchFileException(path);
            case 13 -> new AccessDeniedException(path);
            case 17 -> new FileAlreadyExistsException(path);
            case 39 -> new DirectoryNotEmptyException(path);
            default -> new FileSystemException(path, null, reason(result));
        };
    }

    public static native long socketConnectWithin(long thread, int address, int port, int milliseconds);

    public static native long socketKeepAlive(int socket, boolean isOn);

    public static native long fileSync(long thread, int descriptor);

    public static native long jsSetMode(String path, int mode);

    public static native int jsProcessId();

    public static native boolean jsIsAarch64();

    public static long ownProcess() {
        return jsProcessId();
    }
}
