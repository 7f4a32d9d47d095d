package java.io;

public class NotSerializableException extends ObjectStreamException {

    public NotSerializableException() {}

    public NotSerializableException(String type) {
        super(type);
    }
}
