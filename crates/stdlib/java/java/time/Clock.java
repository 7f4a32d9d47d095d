package java.time;

import java.util.function.Supplier;

public abstract class Clock {

    private static final class Supplied extends Clock {

        private final Supplier<Instant> source;
        private final ZoneId zone;

        Supplied(Supplier<Instant> source, ZoneId zone) {
            this.source = source;
            this.zone = zone;
        }

        @Override
        public ZoneId getZone() {
            return zone;
        }

        @Override
        public Clock withZone(ZoneId other) {
            return new Supplied(source, other);
        }

        @Override
        public Instant instant() {
            return source.get();
        }
    }

    protected Clock() {}

    public static Clock system(ZoneId zone) {
        return new Supplied(Instant::now, zone);
    }

    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    public static Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    public static Clock fixed(Instant instant, ZoneId zone) {
        return new Supplied(() -> instant, zone);
    }

    public static Clock offset(Clock base, Duration shift) {
        return new Supplied(() -> base.instant().plus(shift), base.getZone());
    }

    public abstract ZoneId getZone();

    public abstract Clock withZone(ZoneId zone);

    public abstract Instant instant();

    public long millis() {
        return instant().toEpochMilli();
    }

    public static Clock tick(Clock base, Duration step) {
        return new Clock() {
            @Override
            public ZoneId getZone() {
                return base.getZone();
            }

            @Override
            public Clock withZone(ZoneId zone) {
                return tick(base.withZone(zone), step);
            }

            @Override
            public Instant instant() {
                long millis = base.millis();
                return Instant.ofEpochMilli(millis - Math.floorMod(millis, step.toMillis()));
            }
        };
    }

    public static Clock tickSeconds(ZoneId zone) {
        return tick(system(zone), Duration.ofSeconds(1));
    }
}
