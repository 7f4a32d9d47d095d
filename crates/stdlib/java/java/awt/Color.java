package java.awt;

import java.io.Serializable;

/** A colour in sRGB. */
public class Color implements Serializable {

    public static final Color WHITE = new Color(0xffffff), LIGHT_GRAY = new Color(0xc0c0c0), GRAY = new Color(0x808080);
    public static final Color DARK_GRAY = new Color(0x404040), BLACK = new Color(0), RED = new Color(0xff0000);
    public static final Color PINK = new Color(0xffafaf), ORANGE = new Color(0xffc800), YELLOW = new Color(0xffff00);
    public static final Color GREEN = new Color(0xff00), MAGENTA = new Color(0xff00ff), CYAN = new Color(0xffff), BLUE =
        new Color(0xff);
    public static final Color white = WHITE, gray = GRAY, black = BLACK, red = RED, yellow = YELLOW, green =
        GREEN, blue = BLUE;
    private final int argb;

    public Color(int rgb) {
        this(rgb, false);
    }

    public Color(int argb, boolean hasAlpha) {
        this.argb = hasAlpha ? argb : argb | 0xff000000;
    }

    public Color(int red, int green, int blue) {
        this(red, green, blue, 255);
    }

    public Color(float red, float green, float blue) {
        this(level(red), level(green), level(blue));
    }

    public Color(int red, int green, int blue, int alpha) {
        String wrong =
            (alpha >>> 8 == 0 ? "" : " Alpha") +
            (red >>> 8 == 0 ? "" : " Red") +
            (green >>> 8 == 0 ? "" : " Green") +
            (blue >>> 8 == 0 ? "" : " Blue");
        if (!wrong.isEmpty()) throw new IllegalArgumentException("Color parameter outside of expected range:" + wrong);
        argb = (alpha << 24) | (red << 16) | (green << 8) | blue;
    }

    private static int level(float share) {
        return (int) (share * 255 + 0.5f);
    }

    public static Color decode(String number) {
        return new Color(Integer.decode(number));
    }

    public static Color getHSBColor(float hue, float saturation, float brightness) {
        return new Color(HSBtoRGB(hue, saturation, brightness));
    }

    public static int HSBtoRGB(float hue, float saturation, float brightness) {
        float turn = (hue - (float) Math.floor(hue)) * 6, part = turn - (int) turn;
        float low = brightness * (1 - saturation), falling = brightness * (1 - saturation * part), rising =
            brightness * (1 - saturation * (1 - part));
        // Red goes through these as the hue turns. Green is two steps behind it, and blue four.
        float[] cycle = { brightness, falling, low, low, rising, brightness };
        return new Color(cycle[(int) turn % 6], cycle[((int) turn + 4) % 6], cycle[((int) turn + 2) % 6]).argb;
    }

    public int getRGB() {
        return argb;
    }

    public int getAlpha() {
        return argb >>> 24;
    }

    public int getRed() {
        return (argb >> 16) & 0xff;
    }

    public int getGreen() {
        return (argb >> 8) & 0xff;
    }

    public int getBlue() {
        return argb & 0xff;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Color color && argb == color.argb;
    }

    @Override
    public int hashCode() {
        return argb;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[r=" + getRed() + ",g=" + getGreen() + ",b=" + getBlue() + "]";
    }
}
