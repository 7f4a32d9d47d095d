package java.io;

import ark.internal.FileCalls;
import ark.internal.Intrinsics;
import ark.internal.OpenFile;

public final class FileDescriptor {

    public static final FileDescriptor in = new FileDescriptor(0), out = new FileDescriptor(1), err =
        new FileDescriptor(2);
    final OpenFile file;

    private FileDescriptor(int number) {
        file = new OpenFile(number);
    }

    FileDescriptor(OpenFile file) {
        this.file = file;
    }

    public boolean valid() {
        return file.isOpen();
    }

    public void sync() throws IOException {
        FileCalls.check(FileCalls.fileSync(Intrinsics.thread(), file.descriptor()));
    }
}
