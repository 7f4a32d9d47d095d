package java.time.temporal;

public interface TemporalField {
    long getFrom(TemporalAccessor temporal);
}
