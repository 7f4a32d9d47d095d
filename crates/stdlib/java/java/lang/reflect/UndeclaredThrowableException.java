package java.lang.reflect;

public class UndeclaredThrowableException extends RuntimeException {

    public UndeclaredThrowableException(Throwable undeclared) {
        super(null, undeclared);
    }

    public Throwable getUndeclaredThrowable() {
        return getCause();
    }

    public UndeclaredThrowableException(Throwable thrown, String message) {
        super(message, thrown);
    }
}
