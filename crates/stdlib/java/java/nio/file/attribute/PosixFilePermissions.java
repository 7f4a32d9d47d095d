package java.nio.file.attribute;

import java.util.EnumSet;
import java.util.Set;

public final class PosixFilePermissions {

    private static final String LETTERS = "rwxrwxrwx";

    private PosixFilePermissions() {}

    public static String toString(Set<PosixFilePermission> permissions) {
        StringBuilder text = new StringBuilder("---------");
        for (PosixFilePermission permission : permissions) text.setCharAt(
            permission.ordinal(),
            LETTERS.charAt(permission.ordinal())
        );
        return text.toString();
    }

    public static Set<PosixFilePermission> fromString(String text) {
        if (!text.matches("([r-][w-][x-]){3}")) throw new IllegalArgumentException("Invalid mode");
        Set<PosixFilePermission> permissions = EnumSet.allOf(PosixFilePermission.class);
        permissions.removeIf(permission -> text.charAt(permission.ordinal()) == '-');
        return permissions;
    }
}
