package java.time.temporal;

public interface TemporalField {
    long getFrom(TemporalAccessor temporal);
    ValueRange range();
    boolean isDateBased();
    boolean isTimeBased();
    boolean isSupportedBy(TemporalAccessor temporal);
    ValueRange rangeRefinedBy(TemporalAccessor temporal);
    <R extends Temporal> R adjustInto(R temporal, long value);
}
