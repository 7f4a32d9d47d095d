package java.nio.charset;

public class IllegalCharsetNameException extends IllegalArgumentException {

    public IllegalCharsetNameException(String name) {
        super(name);
    }
}
