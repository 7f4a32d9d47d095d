// `Intl`, for `en-US`.

/** @callable */
class NumberFormat {
  format: (value: unknown) => string;

  constructor(locales?: unknown, options?: unknown) {
    localeNumber(0, locales, options);
    this.format = (value) =>
      localeNumber(value instanceof Big ? (value as unknown) : toDouble(value), locales, options);
  }
}

/** @callable */
class Collator {
  compare: (left: unknown, right: unknown) => number;

  constructor(locales?: unknown, options?: unknown) {
    requireEnglish(locales);
    this.compare = (left, right) => collate(toStr(left), toStr(right), options);
  }
}

/** @callable */
class DateTimeFormat {
  #settings: any;
  format = (date?: unknown) => joinedParts(this.formatToParts(date)).replace("\u202f", " ");

  constructor(locales?: unknown, options?: unknown) {
    this.#settings = dateSettings(locales, options, true, true, false);
  }

  formatToParts(date?: unknown) {
    const time = date === undefined ? currentTime() : clipTime(toDouble(date));
    return time !== time ? throwRangeError("Invalid time value") : localeDateParts(time, this.#settings);
  }

  resolvedOptions() {
    const { zone, timeZone = localZoneName(), ...fields } = this.#settings;
    return { locale: "en-US", calendar: "gregory", numberingSystem: "latn", timeZone, ...fields };
  }
}

class PluralRules {
  #isOrdinal: boolean;

  constructor(locales?: unknown, options?: any) {
    requireEnglish(locales);
    this.#isOrdinal = options?.type === "ordinal";
  }

  select(given: number) {
    const count = Math.abs(given);
    if (!this.#isOrdinal) return count === 1 ? "one" : "other";
    return (Math.floor(count / 10) % 10 !== 1 && ["", "one", "two", "few"][count % 10]) || "other";
  }
}

class ListFormat {
  #word: string;
  #isBare: boolean;

  constructor(locales?: unknown, { type, style }: any = {}) {
    requireEnglish(locales);
    this.#word =
      type === "disjunction" ? "or " : type === "unit" || style === "narrow" ? "" : style === "short" ? "& " : "and ";
    this.#isBare = type === "unit" && style === "narrow";
  }

  format(given: Iterable<string>) {
    const items = [...given];
    if (items.length > 1) items.push(this.#word + items.pop());
    return items.join(this.#isBare || (items.length === 2 && this.#word) ? " " : ", ");
  }
}

class RelativeTimeFormat {
  #prefersWords: boolean;

  constructor(locales?: unknown, { numeric, style = "long" }: any = {}) {
    requireEnglish(locales);
    if (style !== "long") throwUnsupportedOption("style", style);
    this.#prefersWords = numeric === "auto";
  }

  format(count: number, givenUnit: string) {
    const unit = givenUnit.endsWith("s") ? givenUnit.slice(0, -1) : givenUnit;
    const place = ["second", "minute", "hour", "day", "week", "month", "quarter", "year"].indexOf(unit);
    if (place < 0) throwRangeError(`Invalid unit argument for format() '${givenUnit}'`);
    const near =
      unit === "day"
        ? ["yesterday", "today", "tomorrow"]
        : [place > 3 && `last ${unit}`, place > 0 ? `this ${unit}` : "now", place > 3 && `next ${unit}`];
    const amount = `${localeNumber(Math.abs(count), undefined, undefined)} ${unit}${Math.abs(count) === 1 ? "" : "s"}`;
    return (
      (this.#prefersWords && near[count + 1]) || (count < 0 || sameValue(count, -0) ? `${amount} ago` : `in ${amount}`)
    );
  }
}

/** @hidden */
const Intl = {
  Collator,
  DateTimeFormat,
  ListFormat,
  NumberFormat,
  PluralRules,
  RelativeTimeFormat,
  [Symbol.toStringTag]: "Intl",
};
