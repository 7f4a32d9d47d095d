package java.io;

import ark.internal.OpenFile;

public final class FileDescriptor {

    public static final FileDescriptor in = new FileDescriptor(0), out = new FileDescriptor(1), err =
        new FileDescriptor(2);
    final OpenFile file;

    private FileDescriptor(int number) {
        file = new OpenFile(number);
    }
}
