package java.time.temporal;

public interface TemporalAccessor {
    boolean isSupported(TemporalField field);
    long getLong(TemporalField field);

    default int get(TemporalField field) {
        return Math.toIntExact(getLong(field));
    }

    default <R> R query(TemporalQuery<R> query) {
        return query.queryFrom(this);
    }

    default ValueRange range(TemporalField field) {
        return field.rangeRefinedBy(this);
    }
}
