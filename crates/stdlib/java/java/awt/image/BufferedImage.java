package java.awt.image;

import java.awt.Graphics2D;

public class BufferedImage {

    public static final int TYPE_INT_RGB = 1, TYPE_INT_ARGB = 2;
    private final int width, height, type;
    private final int[] pixels;

    public BufferedImage(int width, int height, int type) {
        if (width <= 0 || height <= 0) throw new IllegalArgumentException(
            "Width (" + width + ") and height (" + height + ") cannot be <= 0"
        );
        if (type != TYPE_INT_RGB && type != TYPE_INT_ARGB) throw new UnsupportedOperationException(
            "images of type " + type + " are not supported"
        );
        this.width = width;
        this.height = height;
        this.type = type;
        pixels = new int[Math.multiplyExact(width, height)];
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public int getType() {
        return type;
    }

    private int index(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) throw new ArrayIndexOutOfBoundsException(
            "Coordinate out of bounds!"
        );
        return y * width + x;
    }

    public int getRGB(int x, int y) {
        return pixels[index(x, y)] | (type == TYPE_INT_RGB ? 0xff000000 : 0);
    }

    public void setRGB(int x, int y, int argb) {
        pixels[index(x, y)] = argb;
    }

    public Graphics2D createGraphics() {
        return new Graphics2D(this);
    }
}
