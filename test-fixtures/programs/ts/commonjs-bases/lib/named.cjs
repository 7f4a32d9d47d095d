class Shape {
  constructor(name) { this.name = name; }
  area() { return 0; }
  describe() { return `${this.name} ${this.area()}`; }
  static kind() { return "shape"; }
}
exports.Shape = Shape;
