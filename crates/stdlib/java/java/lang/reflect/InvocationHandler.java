package java.lang.reflect;

@FunctionalInterface
public interface InvocationHandler {
    Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable;

    static Object invokeDefault(Object proxy, Method method, Object... arguments) throws Throwable {
        try {
            return method.invokeExactly(proxy, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
