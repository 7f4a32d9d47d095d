package java.awt;

public class BasicStroke implements Stroke {

    private final float width;

    public BasicStroke(float width) {
        this.width = width;
    }

    public float getLineWidth() {
        return width;
    }
}
