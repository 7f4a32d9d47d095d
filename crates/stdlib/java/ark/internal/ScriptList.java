package ark.internal;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** A view of a TypeScript array. */
final class ScriptList<T> extends AbstractList<T> implements RandomAccess {

    final ScriptObject array;

    private ScriptList(ScriptObject array) {
        this.array = array;
    }

    static Object of(ScriptObject array) {
        return new ScriptList<>(array);
    }

    @Override
    public int size() {
        return Script.sizeOfScriptList(array);
    }

    @Override
    public T get(int index) {
        return (T) Script.elementOfScriptList(array, Objects.checkIndex(index, size()));
    }

    @Override
    public T set(int index, T element) {
        T replaced = get(index);
        Script.replaceInScriptList(array, index, 1, element, true);
        return replaced;
    }

    @Override
    public void add(int index, T element) {
        Script.replaceInScriptList(array, Objects.checkIndex(index, size() + 1), 0, element, true);
    }

    @Override
    public T remove(int index) {
        T removed = get(index);
        Script.replaceInScriptList(array, index, 1, null, false);
        return removed;
    }
}
