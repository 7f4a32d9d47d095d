package java.time;

import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;

class TemporalMethods {

    public $This$ minus(long amount, TemporalUnit unit) {
        return plus(-amount, unit);
    }

    public $This$ plus(TemporalAmount amount) {
        return ($This$) amount.addTo(this);
    }

    public $This$ minus(TemporalAmount amount) {
        return ($This$) amount.subtractFrom(this);
    }

    public $This$ with(TemporalAdjuster adjuster) {
        return ($This$) adjuster.adjustInto(this);
    }
}
