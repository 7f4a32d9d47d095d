// The parts of `Intl` that the locale methods of numbers and strings already cover.

class NumberFormat {
  format: (value: unknown) => string;

  constructor(locales?: unknown, options?: unknown) {
    localeNumber(0, locales, options);
    this.format = (value) =>
      value instanceof Big ? groupDigits(value.format(10), ",") : localeNumber(toDouble(value), locales, options);
  }
}

class Collator {
  compare: (left: unknown, right: unknown) => number;

  constructor(locales?: unknown, options?: unknown) {
    requireEnglish(locales);
    this.compare = (left, right) => collate(toStr(left), toStr(right), options);
  }
}

/** @hidden */
const Intl = { Collator, NumberFormat, [Symbol.toStringTag]: "Intl" };
