package java.nio.file;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public class FileSystem {

    FileSystem() {}

    public String getSeparator() {
        return "/";
    }

    public Path getPath(String first, String... more) {
        return Path.of(first, more);
    }

    public PathMatcher getPathMatcher(String syntax) {
        String text = syntax.substring(syntax.indexOf(':') + 1);
        if (!syntax.startsWith("glob:") && !syntax.startsWith("regex:")) throw new UnsupportedOperationException(
            "Syntax '" + syntax + "' not recognized"
        );
        Pattern pattern = Pattern.compile(syntax.startsWith("glob:") ? globToRegex(text) : text);
        return path -> pattern.matcher(path.toString()).matches();
    }

    private static String globToRegex(String glob) {
        return Pattern.compile("\\*\\*|\\[.*?]|\\{.*?}|\\\\?.")
            .matcher(glob)
            .replaceAll(match -> {
                String part = match.group();
                return Matcher.quoteReplacement(
                    switch (part.charAt(0)) {
                        case '*' -> part.length() == 2 ? ".*" : "[^/]*";
                        case '?' -> "[^/]";
                        case '[' -> part.replace("[!", "[^");
                        case '{' -> Stream.of(part.substring(1, part.length() - 1).split(",", -1))
                            .map(FileSystem::globToRegex)
                            .collect(Collectors.joining("|", "(?:", ")"));
                        default -> Pattern.quote(part.substring(part.length() - 1));
                    }
                );
            });
    }

    public Set<String> supportedFileAttributeViews() {
        return Set.of("basic", "posix");
    }

    public Iterable<Path> getRootDirectories() {
        return List.of(Path.of("/"));
    }
}
