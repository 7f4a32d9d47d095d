package ark.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Changes the boxes of the numbers that TypeScript put in a collection, once Java has said which it wants. */
final class ScriptBoxes {

    private ScriptBoxes() {}

    /** Gives the container itself, or a copy if nobody can change it. */
    static Object rebox(Object container, Object type) {
        if (container instanceof Map<?, ?> map) return reboxMap((Map<Object, Object>) map, type);
        return container instanceof Collection<?> all ? reboxCollection((Collection<Object>) all, type) : container;
    }

    private static Object reboxCollection(Collection<Object> collection, Object type) {
        List<Object> before = new ArrayList<>(collection), after = new ArrayList<>();
        for (Object element : before) after.add(Script.reboxElement(element, type, 0));
        if (after.equals(before)) return collection;
        try {
            if (collection instanceof List<Object> list) Collections.copy(list, after);
            else {
                collection.clear();
                collection.addAll(after);
            }
            return collection;
        } catch (UnsupportedOperationException immutable) {
            return collection instanceof Set
                ? Collections.unmodifiableSet(new LinkedHashSet<>(after))
                : Collections.unmodifiableList(after);
        }
    }

    private static Object reboxMap(Map<Object, Object> map, Object type) {
        Map<Object, Object> after = new LinkedHashMap<>();
        for (Map.Entry<Object, Object> entry : map.entrySet()) after.put(
            Script.reboxElement(entry.getKey(), type, 0),
            Script.reboxElement(entry.getValue(), type, 1)
        );
        if (map.equals(after)) return map;
        try {
            map.clear();
            map.putAll(after);
            return map;
        } catch (UnsupportedOperationException immutable) {
            return Collections.unmodifiableMap(after);
        }
    }
}
