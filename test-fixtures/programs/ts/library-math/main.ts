const bits = new DataView(new ArrayBuffer(8));
const edges = [0, -0, 1, -1, 1e-9, 1e-310, 1000, Math.PI, Math.PI / 2, Math.PI / 4, Infinity, -Infinity];

for (const name of ["sin", "cos", "exp", "log", "log10", "log1p", "sinh", "cosh", "tanh", "asinh", "acosh", "cbrt"] as const) {
  let digest = 0;
  for (let i = 1; i < 4000; i++) {
    bits.setFloat64(0, Math[name](((i * i) % 9973) / 311 + (name === "acosh" ? 1 : 1e-7)));
    digest = (Math.imul(digest, 31) + bits.getInt32(0) + bits.getInt32(4)) | 0;
  }
  console.log(name, digest, edges.map((x) => Math[name](x)).join(" "));
}
console.log(Math.sin(-0), Math.tanh(-0));
