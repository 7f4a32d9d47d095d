package java.lang.reflect;

import java.util.StringJoiner;

public class Modifier {

    public static final int PUBLIC = 1, PRIVATE = 2, PROTECTED = 4, STATIC = 8, FINAL = 0x10, SYNCHRONIZED =
        0x20, VOLATILE = 0x40, TRANSIENT = 0x80, NATIVE = 0x100, INTERFACE = 0x200, ABSTRACT = 0x400, STRICT = 0x800;

    private Modifier() {}

    public static boolean isPublic(int bits) {
        return (bits & PUBLIC) != 0;
    }

    public static boolean isPrivate(int bits) {
        return (bits & PRIVATE) != 0;
    }

    public static boolean isProtected(int bits) {
        return (bits & PROTECTED) != 0;
    }

    public static boolean isStatic(int bits) {
        return (bits & STATIC) != 0;
    }

    public static boolean isFinal(int bits) {
        return (bits & FINAL) != 0;
    }

    public static boolean isSynchronized(int bits) {
        return (bits & SYNCHRONIZED) != 0;
    }

    public static boolean isVolatile(int bits) {
        return (bits & VOLATILE) != 0;
    }

    public static boolean isTransient(int bits) {
        return (bits & TRANSIENT) != 0;
    }

    public static boolean isNative(int bits) {
        return (bits & NATIVE) != 0;
    }

    public static boolean isInterface(int bits) {
        return (bits & INTERFACE) != 0;
    }

    public static boolean isAbstract(int bits) {
        return (bits & ABSTRACT) != 0;
    }

    public static String toString(int bits) {
        int[] order = {
            PUBLIC,
            PROTECTED,
            PRIVATE,
            ABSTRACT,
            STATIC,
            FINAL,
            TRANSIENT,
            VOLATILE,
            SYNCHRONIZED,
            NATIVE,
            STRICT,
            INTERFACE,
        };
        String[] words = {
            "public",
            "protected",
            "private",
            "abstract",
            "static",
            "final",
            "transient",
            "volatile",
            "synchronized",
            "native",
            "strictfp",
            "interface",
        };
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < order.length; i++) if ((bits & order[i]) != 0) text.add(words[i]);
        return text.toString();
    }

    public static boolean isStrict(int bits) {
        return (bits & STRICT) != 0;
    }

    public static int constructorModifiers() {
        return PUBLIC | PROTECTED | PRIVATE;
    }

    public static int interfaceModifiers() {
        return constructorModifiers() | ABSTRACT | STATIC | STRICT;
    }

    public static int classModifiers() {
        return interfaceModifiers() | FINAL;
    }

    public static int methodModifiers() {
        return classModifiers() | SYNCHRONIZED | NATIVE;
    }

    public static int fieldModifiers() {
        return constructorModifiers() | STATIC | FINAL | TRANSIENT | VOLATILE;
    }
}
