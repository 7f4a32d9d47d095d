package java.time.temporal;

import java.util.List;

public interface TemporalAmount {
    Temporal addTo(Temporal temporal);
    Temporal subtractFrom(Temporal temporal);

    long get(TemporalUnit unit);

    List<TemporalUnit> getUnits();
}
