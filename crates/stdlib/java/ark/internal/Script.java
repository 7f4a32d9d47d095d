package ark.internal;

/** Each method is the function of that name in TypeScript's library. */
final class Script {

    private Script() {}

    static native String textOfAdapter(ScriptObject adapter);

    static native int hashOfAdapter(ScriptObject adapter);

    static native boolean adaptersAreEqual(ScriptObject adapter, ScriptObject other);

    static native Object openScriptCursor(ScriptObject iterable);

    static native Object stepScriptCursor(Object cursor, ScriptObject iterable);

    static native int sizeOfScriptList(ScriptObject list);

    static native Object elementOfScriptList(ScriptObject list, int index);

    static native void replaceInScriptList(ScriptObject list, int index, int removed, Object element, boolean isAdded);

    static native Object reboxElement(Object element, Object type, int argument);

    static native String textOfThrown(Object thrown, boolean withName);

    static native int frameOfThrown(Object thrown, int index);

    static void wrongThread() {
        throw new IllegalStateException("TypeScript code runs only on the main thread");
    }

    /** Ends a program that started in TypeScript as Java would. */
    static void awaitThreads() {
        if (Launcher.afterMain != null) Launcher.afterMain.run();
    }
}
