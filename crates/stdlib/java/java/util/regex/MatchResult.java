package java.util.regex;

import java.util.Map;

public interface MatchResult {
    int start(int group);
    int end(int group);
    String group(int group);
    int groupCount();
    Map<String, Integer> namedGroups();

    default int start() {
        return start(0);
    }

    default int end() {
        return end(0);
    }

    default String group() {
        return group(0);
    }

    private int numbered(String name) {
        Integer group = namedGroups().get(name);
        if (group == null) throw new IllegalArgumentException("No group with name <" + name + ">");
        return group;
    }

    default int start(String name) {
        return start(numbered(name));
    }

    default int end(String name) {
        return end(numbered(name));
    }

    default String group(String name) {
        return group(numbered(name));
    }
}
