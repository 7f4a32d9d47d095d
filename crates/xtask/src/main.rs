//! Setup, tests, benchmarks and packaging.

fn main() {}
