package java.nio.file.attribute;

public interface FileAttributeView {
    String name();
}
