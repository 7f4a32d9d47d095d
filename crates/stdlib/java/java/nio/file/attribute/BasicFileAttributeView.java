package java.nio.file.attribute;

import java.io.IOException;

public interface BasicFileAttributeView extends FileAttributeView {
    BasicFileAttributes readAttributes() throws IOException;
}
