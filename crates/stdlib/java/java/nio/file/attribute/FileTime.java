package java.nio.file.attribute;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

public final class FileTime implements Comparable<FileTime> {

    private final Instant instant;

    private FileTime(Instant instant) {
        this.instant = instant;
    }

    public static FileTime from(Instant instant) {
        return new FileTime(instant);
    }

    public static FileTime fromMillis(long millis) {
        return from(Instant.ofEpochMilli(millis));
    }

    public Instant toInstant() {
        return instant;
    }

    public long toMillis() {
        return instant.toEpochMilli();
    }

    @Override
    public int compareTo(FileTime other) {
        return instant.compareTo(other.instant);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FileTime time && instant.equals(time.instant);
    }

    @Override
    public int hashCode() {
        return instant.hashCode();
    }

    @Override
    public String toString() {
        return instant.toString();
    }

    public static FileTime from(long time, TimeUnit unit) {
        return from(Instant.EPOCH.plus(time, unit.toChronoUnit()));
    }

    public long to(TimeUnit unit) {
        return unit.convert(Duration.between(Instant.EPOCH, toInstant()));
    }
}
