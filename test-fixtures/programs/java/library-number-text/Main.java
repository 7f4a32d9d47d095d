import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;

public class Main {

    public static void main(String[] args) {
        StringBuilder text = new StringBuilder(), wide = new StringBuilder("€");
        for (long power = 1; power > 0 && power <= Long.MAX_VALUE / 10; power *= 10) {
            for (long value : new long[] { power - 1, power, -power, power * 9 + 7 }) {
                text.append(value).append(' ').append((int) value).append(' ');
                wide.append(value);
            }
        }
        System.out.println(text);
        System.out.println(wide.toString().hashCode());

        int hash = 0;
        for (int value = 0; value < 200_000_000; value += 99_991) hash = hash * 31 + (value + "").hashCode();
        System.out.println(hash);

        for (long value : new long[] { 0, 1, 7, 8, 255, -1, Long.MIN_VALUE, Long.MAX_VALUE }) {
            for (int radix : new int[] { 2, 4, 8, 10, 16, 32, 36 }) System.out.print(Long.toString(value, radix) + " ");
            System.out.println(Long.toOctalString(value) + " " + Integer.toHexString((int) value));
        }

        String[] decimals = { "0.00", "-.5", "+12.340", "-0.000123", "999999999999999999", "-9999999999999999.999", "1.5e3", "٤.٢" };
        for (String decimal : decimals) System.out.println(new BigDecimal(decimal) + " " + new BigDecimal(decimal).toPlainString());
        for (String decimal : new String[] { "-", ".", "1.2.3", "1-2" }) {
            try {
                System.out.println(new BigDecimal(decimal));
            } catch (NumberFormatException e) {
                System.out.println("not a number: " + decimal);
            }
        }

        for (String date : new String[] { "2024-02-29", "0000-01-01", "2023-02-29", "2024-13-01", "2024-01-00", "20x4-01-01" }) {
            try {
                System.out.println(LocalDate.parse(date));
            } catch (DateTimeParseException e) {
                System.out.println("not a date: " + date);
            }
        }
        for (long seconds : new long[] { -7, 8_999_999_999L, -9_300_000_000L }) {
            System.out.println(Duration.ofSeconds(seconds, 5).dividedBy(Duration.ofMillis(1500)));
        }
    }
}
