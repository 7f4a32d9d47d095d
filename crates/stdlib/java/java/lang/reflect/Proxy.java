package java.lang.reflect;

import ark.internal.Checks;
import ark.internal.Description;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;

/** The compiler makes a subclass for each interface, whose methods call {@link #dispatch}. */
public class Proxy implements Serializable {

    protected InvocationHandler h;

    protected Proxy(InvocationHandler handler) {
        h = handler;
    }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler) {
        if (interfaces.length == 0) return new Proxy(Objects.requireNonNull(handler));
        StringJoiner names = new StringJoiner(" ");
        for (Class<?> type : interfaces) {
            if (!type.isInterface()) throw new IllegalArgumentException(type.getName() + " is not an interface");
            names.add(type.getName());
        }
        return interfaces[0].new Access().proxy(
                Objects.requireNonNull(handler),
                interfaces.length == 1 ? "" : names.toString()
            );
    }

    public static boolean isProxyClass(Class<?> type) {
        return type.getSuperclass() == Proxy.class;
    }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (proxy instanceof Proxy instance) return instance.h;
        throw new IllegalArgumentException("not a proxy instance");
    }

    final Object dispatch(Class<?> owner, String name, Class<?>[] types, Object[] arguments) {
        Method method = null;
        Description[] declared = owner.new Access().description().methods;
        for (int i = 0; i < declared.length && method == null; i++) if (
            declared[i].name.equals(name) && Arrays.equals(declared[i].types, types)
        ) method = new Method(owner, i);
        if (method == null) method = new Method(owner, name, types, arguments.length);
        try {
            return h.invoke(this, method, arguments.length == 0 ? null : arguments);
        } catch (Throwable failure) {
            boolean isAllowed = failure instanceof RuntimeException || failure instanceof Error;
            for (Class<?> type : method.getExceptionTypes()) isAllowed |= type.isInstance(failure);
            throw Checks.<RuntimeException>unchecked(isAllowed ? failure : new UndeclaredThrowableException(failure));
        }
    }

    @Override
    public boolean equals(Object other) {
        return (Boolean) dispatch(
            Object.class,
            "equals",
            new Class<?>[] { boolean.class, Object.class },
            new Object[] { other }
        );
    }

    @Override
    public int hashCode() {
        return (Integer) dispatch(Object.class, "hashCode", new Class<?>[] { int.class }, new Object[0]);
    }

    @Override
    public String toString() {
        return (String) dispatch(Object.class, "toString", new Class<?>[] { String.class }, new Object[0]);
    }
}
