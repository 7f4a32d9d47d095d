// Numbers as `en-US` writes them. Rounding works on the shortest decimal form, as ECMA-402 says.

const CURRENCY_SIGNS: any = {
  USD: "$",
  EUR: "€",
  GBP: "£",
  JPY: "¥",
  INR: "₹",
  KRW: "₩",
  CNY: "CN¥",
  CAD: "CA$",
  AUD: "A$",
  NZD: "NZ$",
  BRL: "R$",
  MXN: "MX$",
  HKD: "HK$",
};
const PLAIN_CURRENCIES = ["CHF", "CZK", "DKK", "NOK", "PLN", "SEK", "SGD", "ZAR"];
const WHOLE_CURRENCIES = ["JPY", "KRW"];
const COMPACT_NAMES = [
  ["", ""],
  ["K", " thousand"],
  ["M", " million"],
  ["B", " billion"],
  ["T", " trillion"],
];
const UNSUPPORTED_NUMBER_OPTIONS = ["unit", "roundingIncrement", "roundingMode", "roundingPriority", "numberingSystem"];

function throwUnsupportedOption(name: string, value: unknown): never {
  throwRangeError(`The format option ${name}: ${value} is not supported`);
}

/** Digits without leading zeros, and how many of them come before the point. */
class Decimal {
  digits: string;
  point: number;

  constructor(text: string) {
    const [mantissa, exponent = 0] = text.split("e");
    const [whole, fraction = ""] = mantissa.split(".");
    this.digits = whole + fraction;
    this.point = whole.length + +exponent;
    for (; this.digits[0] === "0"; this.point--) this.digits = this.digits.slice(1);
    if (this.digits === "") this.point = 1;
  }

  /** Keeps so many digits. A half rounds up. */
  round(count: number) {
    const isUp = this.digits[count] >= "5";
    this.digits = this.digits.slice(0, Math.max(count, 0));
    if (!isUp) return;
    while (this.digits.endsWith("9")) this.digits = this.digits.slice(0, -1);
    if (this.digits === "") this.point++;
    this.digits = this.digits.slice(0, -1) + (+this.digits.slice(-1) + 1);
  }

  whole() {
    return this.digits === "" ? "" : this.digits.slice(0, Math.max(this.point, 0)).padEnd(this.point, "0");
  }

  fraction() {
    let text = this.point < 0 ? "0".repeat(-this.point) + this.digits : this.digits.slice(this.point);
    while (text.endsWith("0")) text = text.slice(0, -1);
    return text;
  }
}

function currencySign({ currency, currencyDisplay = "symbol" }: any): string {
  if (currency === undefined) throwTypeError("Currency code is required with currency style.");
  if (currencyDisplay !== "symbol" && currencyDisplay !== "code")
    throwUnsupportedOption("currencyDisplay", currencyDisplay);
  if (!Object.hasOwn(CURRENCY_SIGNS, currency) && !PLAIN_CURRENCIES.includes(currency))
    throwUnsupportedOption("currency", currency);
  return (currencyDisplay === "symbol" && CURRENCY_SIGNS[currency]) || `${currency}\u00a0`;
}

/** Rounds a number as the options say, and gives its text without a sign or a currency. */
function localeDigits(number: Decimal, options: any): string {
  const { style, minimumFractionDigits, maximumFractionDigits, minimumSignificantDigits, maximumSignificantDigits } =
    options;
  const isCompact = options.notation === "compact";
  const usual = style === "currency" && !isCompact && !WHOLE_CURRENCIES.includes(options.currency) ? 2 : 0;
  const most =
    maximumFractionDigits ?? Math.max(minimumFractionDigits ?? 0, style === "decimal" && !isCompact ? 3 : usual);
  const significant = maximumSignificantDigits ?? (minimumSignificantDigits && 21);
  const scale = () => (isCompact ? Math.min(Math.max(Math.floor((number.point - 1) / 3), 0), 4) : 0);
  if (significant !== undefined) number.round(significant);
  else if (isCompact && (minimumFractionDigits ?? maximumFractionDigits) === undefined)
    number.round(Math.max(number.point - scale() * 3, 2));
  else number.round(number.point - scale() * 3 + most);
  const name = COMPACT_NAMES[scale()][options.compactDisplay === "long" ? 1 : 0];
  number.point -= scale() * 3;
  const least =
    significant === undefined
      ? (minimumFractionDigits ?? Math.min(usual, most))
      : (minimumSignificantDigits ?? 1) - number.point;
  const [whole, fraction] = [
    number.whole().padStart(options.minimumIntegerDigits ?? 1, "0"),
    number.fraction().padEnd(least, "0"),
  ];
  const grouping = options.useGrouping ?? (isCompact ? "min2" : true);
  const isGrouped = grouping && (grouping !== "min2" || whole.length > 4);
  return `${isGrouped ? groupDigits(toStr(whole), ",") : whole}${fraction && "."}${fraction}${name}`;
}

/** @noinline */
function localeNumber(value: any, locales: unknown, given: any): string {
  requireEnglish(locales);
  const isPlain = given === undefined && isWhole(value);
  return isPlain ? (groupDigits(toStr(toText(value)), ",") as string) : styledNumber(value, given);
}

/** @cold */
function styledNumber(value: any, given: any): string {
  const options = { ...given, style: given?.style ?? "decimal" };
  const { style, notation = "standard", signDisplay = "auto" } = options;
  for (const name of UNSUPPORTED_NUMBER_OPTIONS)
    if (options[name] !== undefined) throwUnsupportedOption(name, options[name]);
  if (notation !== "standard" && notation !== "compact") throwUnsupportedOption("notation", notation);
  const isNegative = value < 0 || sameValue(value, -0);
  const number = value instanceof Big || isFinite(value) ? new Decimal(`${isNegative ? -value : value}`) : undefined;
  if (style === "percent" && number?.digits) number.point += 2;
  const digits = number === undefined ? (value !== value ? "NaN" : "∞") : localeDigits(number, options);
  const text = (style === "currency" ? currencySign(options) : "") + digits + (style === "percent" ? "%" : "");
  const isZero = number === undefined ? value !== value : !(+number.digits > 0);
  if (signDisplay === "never" || (isZero && (signDisplay === "exceptZero" || signDisplay === "negative"))) return text;
  if (isNegative) return style === "currency" && options.currencySign === "accounting" ? `(${text})` : `-${text}`;
  return signDisplay === "always" || signDisplay === "exceptZero" ? `+${text}` : text;
}
