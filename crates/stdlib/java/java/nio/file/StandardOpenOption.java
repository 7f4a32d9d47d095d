package java.nio.file;

import ark.internal.FileCalls;
import ark.internal.OpenFile;
import java.io.IOException;

public enum StandardOpenOption implements OpenOption {
    READ(FileCalls.READ),
    WRITE(FileCalls.WRITE),
    APPEND(FileCalls.WRITE | FileCalls.APPEND),
    TRUNCATE_EXISTING(FileCalls.TRUNCATE),
    CREATE(FileCalls.CREATE),
    CREATE_NEW(FileCalls.CREATE | FileCalls.NEW),
    SPARSE(0),
    SYNC(FileCalls.SYNC),
    DSYNC(FileCalls.SYNC);

    private final int flags;

    StandardOpenOption(int flags) {
        this.flags = flags;
    }

    /** For the library. */
    public static OpenFile open(Path path, int flags, OpenOption[] options) throws IOException {
        for (OpenOption option : options) if (option instanceof StandardOpenOption standard) flags |= standard.flags;
        return new OpenFile(FileCalls.check(FileCalls.open(path.toString(), flags), path.toString()));
    }
}
