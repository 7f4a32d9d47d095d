package java.lang.invoke;

import ark.internal.Cell;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class MethodHandles {

    private MethodHandles() {}

    public static Lookup lookup() {
        return new Lookup();
    }

    public static Lookup publicLookup() {
        return new Lookup();
    }

    public static Lookup privateLookupIn(Class<?> type, Lookup caller) throws IllegalAccessException {
        return caller;
    }

    public static VarHandle arrayElementVarHandle(Class<?> arrayType) {
        return new VarHandle(Cell.ofElements(arrayType), 2);
    }

    public static MethodHandle insertArguments(MethodHandle handle, int position, Object... values) {
        List<Class<?>> parameters = new ArrayList<>(handle.type().parameterList());
        parameters.subList(position, position + values.length).clear();
        return new MethodHandle(MethodType.methodType(handle.type().returnType(), parameters), arguments -> {
            List<Object> all = new ArrayList<>(Arrays.asList(arguments));
            all.addAll(position, Arrays.asList(values));
            return handle.invokeWithArguments(all);
        });
    }

    /** Access is not checked. */
    public static final class Lookup {

        private Lookup() {}

        private static Method method(Class<?> owner, String name, MethodType type) throws NoSuchMethodException {
            try {
                return owner.getDeclaredMethod(name, type.parameterArray());
            } catch (NoSuchMethodException e) {
                return owner.getMethod(name, type.parameterArray());
            }
        }

        private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
            try {
                return owner.getDeclaredField(name);
            } catch (NoSuchFieldException e) {
                if (owner.getSuperclass() == null) throw e;
                return field(owner.getSuperclass(), name);
            }
        }

        public MethodHandle findVirtual(Class<?> owner, String name, MethodType type)
            throws NoSuchMethodException, IllegalAccessException {
            return unreflect(method(owner, name, type));
        }

        public MethodHandle findStatic(Class<?> owner, String name, MethodType type)
            throws NoSuchMethodException, IllegalAccessException {
            return unreflect(method(owner, name, type));
        }

        public MethodHandle findConstructor(Class<?> owner, MethodType type)
            throws NoSuchMethodException, IllegalAccessException {
            return unreflectConstructor(owner.getDeclaredConstructor(type.parameterArray()));
        }

        public MethodHandle findGetter(Class<?> owner, String name, Class<?> type)
            throws NoSuchFieldException, IllegalAccessException {
            Field field = field(owner, name);
            return new MethodHandle(MethodType.methodType(type, owner), arguments -> field.get(arguments[0]));
        }

        public MethodHandle findSetter(Class<?> owner, String name, Class<?> type)
            throws NoSuchFieldException, IllegalAccessException {
            Field field = field(owner, name);
            return new MethodHandle(MethodType.methodType(void.class, owner, type), arguments -> {
                field.set(arguments[0], arguments[1]);
                return null;
            });
        }

        public VarHandle findVarHandle(Class<?> owner, String name, Class<?> type)
            throws NoSuchFieldException, IllegalAccessException {
            return new VarHandle(Cell.of(field(owner, name)), 1);
        }

        public VarHandle findStaticVarHandle(Class<?> owner, String name, Class<?> type)
            throws NoSuchFieldException, IllegalAccessException {
            return new VarHandle(Cell.of(field(owner, name)), 0);
        }

        public MethodHandle unreflect(Method method) throws IllegalAccessException {
            MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
            if (Modifier.isStatic(method.getModifiers())) return new MethodHandle(type, arguments ->
                method.invoke(null, arguments)
            );
            return new MethodHandle(type.insertParameterTypes(0, method.getDeclaringClass()), arguments ->
                method.invoke(arguments[0], Arrays.copyOfRange(arguments, 1, arguments.length))
            );
        }

        public MethodHandle unreflectConstructor(Constructor<?> constructor) throws IllegalAccessException {
            return new MethodHandle(
                MethodType.methodType(constructor.getDeclaringClass(), constructor.getParameterTypes()),
                constructor::newInstance
            );
        }
    }
}
