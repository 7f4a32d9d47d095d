package java.awt;

import java.awt.image.BufferedImage;

/** Draws rectangles and thin lines in opaque colours on an image, and refuses anything else. */
public class Graphics2D {

    private final BufferedImage image;
    private Color color = Color.WHITE, background = Color.BLACK;

    /** For the library. */
    public Graphics2D(BufferedImage image) {
        this.image = image;
    }

    public Color getColor() {
        return color;
    }

    public void setColor(Color color) {
        if (color.getAlpha() < 255) throw new UnsupportedOperationException("translucent colours cannot be drawn");
        this.color = color;
    }

    public void setBackground(Color color) {
        background = color;
    }

    public void setStroke(Stroke stroke) {
        if (
            !(stroke instanceof BasicStroke basic && basic.getLineWidth() <= 1)
        ) throw new UnsupportedOperationException("wide lines cannot be drawn");
    }

    private void fill(int left, int top, int width, int height, Color paint) {
        for (int y = Math.max(top, 0); y < Math.min((long) top + height, image.getHeight()); y++) {
            for (int x = Math.max(left, 0); x < Math.min((long) left + width, image.getWidth()); x++) image.setRGB(
                x,
                y,
                paint.getRGB()
            );
        }
    }

    public void fillRect(int left, int top, int width, int height) {
        fill(left, top, width, height, color);
    }

    public void clearRect(int left, int top, int width, int height) {
        fill(left, top, width, height, background);
    }

    public void drawLine(int x1, int y1, int x2, int y2) {
        long across = (long) x2 - x1, down = (long) y2 - y1, steps = Math.max(Math.abs(across), Math.abs(down));
        for (long step = 0; step <= steps; step++) fillRect(
            x1 + along(across, step, steps),
            y1 + along(down, step, steps),
            1,
            1
        );
    }

    private static int along(long distance, long step, long steps) {
        return step == 0 ? 0 : Long.signum(distance) * (int) ((2 * Math.abs(distance) * step + steps) / (2 * steps));
    }

    /** It holds nothing that needs releasing. */
    public void dispose() {}
}
