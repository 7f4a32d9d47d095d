package java.text;

import java.math.BigDecimal;
import java.util.List;

/** English only. */
public final class CompactNumberFormat extends NumberFormat {

    private final List<String> units;

    CompactNumberFormat(Style style) {
        units = style == Style.SHORT
            ? List.of("", "K", "M", "B", "T")
            : List.of("", " thousand", " million", " billion", " trillion");
        mostFraction = 0;
    }

    private String compact(BigDecimal number) {
        int unit = 0;
        while (
            unit + 1 < units.size() &&
            number.movePointLeft(3 * unit).setScale(mostFraction, mode).abs().compareTo(BigDecimal.valueOf(1000)) >= 0
        ) unit++;
        BigDecimal shown = number.movePointLeft(3 * unit).setScale(mostFraction, mode).stripTrailingZeros();
        return shown.setScale(Math.max(shown.scale(), leastFraction)).toPlainString() + units.get(unit);
    }

    // repeat for long double
    @Override
    public StringBuffer format($prim$ number, StringBuffer target, FieldPosition position) {
        return target.append(compact(new BigDecimal(number)));
    }

    // end repeat
    @Override
    public Number parse(String text, ParsePosition position) {
        Number number = new DecimalFormat("0.#").parse(text, position);
        for (int unit = 1; number != null && unit < units.size(); unit++) {
            if (!text.startsWith(units.get(unit), position.getIndex())) continue;
            position.setIndex(position.getIndex() + units.get(unit).length());
            return DecimalFormat.narrow(new BigDecimal(number.toString()).movePointRight(3 * unit));
        }
        return number;
    }
}
