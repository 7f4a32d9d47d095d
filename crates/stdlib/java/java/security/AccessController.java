package java.security;

/** There is no security manager, so an action simply runs. */
@Deprecated
public final class AccessController {

    private AccessController() {}

    public static <T> T doPrivileged(PrivilegedAction<T> action) {
        return action.run();
    }
}
