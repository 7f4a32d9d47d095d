package java.io;

import ark.internal.FileCalls;
import ark.internal.OpenFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

public class File implements Serializable, Comparable<File> {

    public static final char separatorChar = '/', pathSeparatorChar = ':';
    public static final String separator = "/", pathSeparator = ":";
    private final Path path;

    public File(String path) {
        this.path = Path.of(path);
    }

    public File(String parent, String child) {
        path = parent == null ? Path.of(child) : Path.of(parent, child);
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.getPath(), child);
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return Files.createTempFile(prefix, suffix).toFile();
    }

    public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
        return folder == null
            ? createTempFile(prefix, suffix)
            : Files.createTempFile(folder.path, prefix, suffix).toFile();
    }

    public Path toPath() {
        return path;
    }

    public String getPath() {
        return path.toString();
    }

    public String getName() {
        return Objects.toString(path.getFileName(), "");
    }

    public String getParent() {
        return Objects.toString(path.getParent(), null);
    }

    public File getParentFile() {
        return getParent() == null ? null : new File(getParent());
    }

    public boolean isAbsolute() {
        return path.isAbsolute();
    }

    public String getAbsolutePath() {
        return path.toAbsolutePath().toString();
    }

    public File getAbsoluteFile() {
        return new File(getAbsolutePath());
    }

    public String getCanonicalPath() throws IOException {
        return (exists() ? path.toRealPath() : path.toAbsolutePath().normalize()).toString();
    }

    public File getCanonicalFile() throws IOException {
        return new File(getCanonicalPath());
    }

    public boolean exists() {
        return Files.exists(path);
    }

    public boolean isFile() {
        return Files.isRegularFile(path);
    }

    public boolean isDirectory() {
        return Files.isDirectory(path);
    }

    public boolean isHidden() {
        return getName().startsWith(".");
    }

    public boolean canRead() {
        return Files.isReadable(path);
    }

    public boolean canWrite() {
        return Files.isWritable(path);
    }

    public boolean canExecute() {
        return Files.isExecutable(path);
    }

    private long status(int part) {
        long[] status = FileCalls.status(getPath(), true);
        return status == null ? 0 : status[part];
    }

    public long length() {
        return status(FileCalls.SIZE);
    }

    public long lastModified() {
        return status(FileCalls.MODIFIED) / 1_000_000;
    }

    public boolean setLastModified(long millis) {
        return FileCalls.fileSetModified(getPath(), millis * 1_000_000) == 0;
    }

    public boolean createNewFile() throws IOException {
        if (exists()) return false;
        new OpenFile(
            FileCalls.check(FileCalls.open(getPath(), FileCalls.WRITE | FileCalls.CREATE | FileCalls.NEW))
        ).close();
        return true;
    }

    public boolean delete() {
        return FileCalls.fileRemove(getPath()) == 0;
    }

    public void deleteOnExit() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::delete));
    }

    public boolean renameTo(File target) {
        return FileCalls.fileRename(getPath(), target.getPath()) == 0;
    }

    public boolean mkdir() {
        return FileCalls.directoryCreate(getPath(), 0777) == 0;
    }

    public boolean mkdirs() {
        if (getParent() != null && !getParentFile().exists()) getParentFile().mkdirs();
        return mkdir();
    }

    public String[] list() {
        return list((folder, name) -> true);
    }

    public String[] list(FilenameFilter filter) {
        try {
            return FileCalls.list(getPath()).stream().filter(name -> filter.accept(this, name)).toArray(String[]::new);
        } catch (IOException e) {
            return null;
        }
    }

    public File[] listFiles() {
        return listFiles(file -> true);
    }

    public File[] listFiles(FilenameFilter filter) {
        return listFiles(file -> filter.accept(this, file.getName()));
    }

    public File[] listFiles(FileFilter filter) {
        String[] names = list();
        return names == null
            ? null
            : Stream.of(names).map(name -> new File(this, name)).filter(filter::accept).toArray(File[]::new);
    }

    @Override
    public int compareTo(File other) {
        return path.compareTo(other.path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof File file && path.equals(file.path);
    }

    @Override
    public int hashCode() {
        return getPath().hashCode() ^ 1234321;
    }

    @Override
    public String toString() {
        return getPath();
    }

    public File(URI uri) {
        this(uri.filePath());
    }

    public URI toURI() {
        return URI.ofFile("file:", getAbsolutePath(), isDirectory());
    }

    /** {@code bits} are the owner's. */
    private boolean permit(int bits, boolean isAllowed, boolean isOwnerOnly) {
        long[] status = FileCalls.status(getPath(), true);
        if (!isOwnerOnly) bits |= (bits >> 3) | (bits >> 6);
        return (
            status != null &&
            FileCalls.jsSetMode(
                getPath(),
                (int) (isAllowed ? status[FileCalls.MODE] | bits : status[FileCalls.MODE] & ~bits) & 07777
            ) ==
            0
        );
    }

    public boolean setReadOnly() {
        return setWritable(false, false);
    }

    public boolean setReadable(boolean isAllowed) {
        return setReadable(isAllowed, true);
    }

    public boolean setWritable(boolean isAllowed) {
        return setWritable(isAllowed, true);
    }

    public boolean setExecutable(boolean isAllowed) {
        return setExecutable(isAllowed, true);
    }

    public boolean setReadable(boolean isAllowed, boolean isOwnerOnly) {
        return permit(0400, isAllowed, isOwnerOnly);
    }

    public boolean setWritable(boolean isAllowed, boolean isOwnerOnly) {
        return permit(0200, isAllowed, isOwnerOnly);
    }

    public boolean setExecutable(boolean isAllowed, boolean isOwnerOnly) {
        return permit(0100, isAllowed, isOwnerOnly);
    }

    public static File[] listRoots() {
        return new File[] { new File("/") };
    }
}
