package java.time.temporal;

public interface Temporal extends TemporalAccessor {
    Temporal with(TemporalField field, long value);
    Temporal plus(long amount, TemporalUnit unit);
    long until(Temporal end, TemporalUnit unit);
}
