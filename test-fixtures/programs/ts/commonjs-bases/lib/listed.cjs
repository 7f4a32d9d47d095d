class Planned {
  x = 1;
  who() { return "planned"; }
}
class Other {
  y = 2;
  who() { return "other"; }
}
module.exports = { Kept: Planned, Swapped: Planned, Native: Planned, Nothing: Planned, Broken: Planned };
Object.assign(module.exports, { Swapped: Other, Native: Map, Nothing: null, Broken: 7 });
