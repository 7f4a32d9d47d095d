package java.time.zone;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

public final class ZoneOffsetTransition implements Serializable {

    private final LocalDateTime local;
    private final ZoneOffset before, after;

    private ZoneOffsetTransition(LocalDateTime local, ZoneOffset before, ZoneOffset after) {
        this.local = local;
        this.before = before;
        this.after = after;
    }

    public static ZoneOffsetTransition of(LocalDateTime local, ZoneOffset before, ZoneOffset after) {
        return new ZoneOffsetTransition(local, before, after);
    }

    public Instant getInstant() {
        return local.toInstant(before);
    }

    public LocalDateTime getDateTimeBefore() {
        return local;
    }

    public LocalDateTime getDateTimeAfter() {
        return local.plus(getDuration());
    }

    public ZoneOffset getOffsetBefore() {
        return before;
    }

    public ZoneOffset getOffsetAfter() {
        return after;
    }

    public Duration getDuration() {
        return Duration.ofSeconds(after.getTotalSeconds() - before.getTotalSeconds());
    }

    public boolean isGap() {
        return !isOverlap();
    }

    public boolean isOverlap() {
        return getDuration().isNegative();
    }

    @Override
    public String toString() {
        return "Transition[" + (isGap() ? "Gap" : "Overlap") + " at " + local + before + " to " + after + "]";
    }
}
