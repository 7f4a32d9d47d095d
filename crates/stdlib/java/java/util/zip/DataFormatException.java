package java.util.zip;

public class DataFormatException extends Exception {

    public DataFormatException(String message) {
        super(message);
    }
}
