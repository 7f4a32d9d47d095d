package java.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class ChoiceFormat extends NumberFormat {

    private double[] limits;
    private String[] choices;

    public ChoiceFormat(double[] limits, String[] choices) {
        this.limits = limits.clone();
        this.choices = choices.clone();
    }

    public ChoiceFormat(String pattern) {
        applyPattern(pattern);
    }

    public void applyPattern(String pattern) {
        choices = pattern.split("\\|(?![^{]*})");
        limits = new double[choices.length];
        for (int i = 0; i < choices.length; i++) {
            Matcher parts = Pattern.compile("(?s)([^#<≤]+)([#<≤])(.*)").matcher(choices[i]);
            if (!parts.matches()) throw new IllegalArgumentException(
                "Each interval must contain a number before a format"
            );
            double limit = Double.parseDouble(parts.group(1).replace("∞", "Infinity"));
            limits[i] = parts.group(2).equals("<") ? Math.nextUp(limit) : limit;
            choices[i] = parts.group(3);
        }
    }

    public double[] getLimits() {
        return limits.clone();
    }

    public Object[] getFormats() {
        return choices.clone();
    }

    public static double nextDouble(double number) {
        return Math.nextUp(number);
    }

    @Override
    public StringBuffer format(long number, StringBuffer target, FieldPosition position) {
        return format((double) number, target, position);
    }

    @Override
    public StringBuffer format(double number, StringBuffer target, FieldPosition position) {
        int chosen = 0;
        while (chosen + 1 < limits.length && number >= limits[chosen + 1]) chosen++;
        return target.append(choices[chosen]);
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        int best = -1;
        for (int i = 0; i < choices.length; i++) if (
            text.startsWith(choices[i], position.getIndex()) &&
            (best < 0 || choices[i].length() > choices[best].length())
        ) best = i;
        if (best < 0) position.setErrorIndex(position.getIndex());
        else position.setIndex(position.getIndex() + choices[best].length());
        return best < 0 ? Double.NaN : limits[best];
    }
}
