package java.lang.invoke;

public class WrongMethodTypeException extends RuntimeException {

    public WrongMethodTypeException(String message) {
        super(message);
    }
}
