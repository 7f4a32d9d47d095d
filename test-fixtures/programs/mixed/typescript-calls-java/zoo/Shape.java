package zoo;

public sealed interface Shape permits Shape.Circle, Shape.Square {
    double area();

    record Circle(double radius) implements Shape {
        public double area() { return 3 * radius * radius; }
    }

    record Square(int side) implements Shape {
        public double area() { return side * side; }
    }

    static Shape of(int size) { return size % 2 == 0 ? new Circle(size) : new Square(size); }
}
