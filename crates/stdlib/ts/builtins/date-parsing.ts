// Reads dates in the ISO form, and in the looser forms that `toString` gives and people write.

/** @struct */
class DateReader {
  position: i32;

  constructor(readonly text: Str) {}

  accept(mark: Str): bool {
    if (!hasTextAt(this.text, mark, this.position)) return false;
    this.position += mark.length;
    return true;
  }

  /** Reads so many digits, or with 0 all that follow. Gives NaN if they are not there. */
  number(count: i32): f64 {
    const start = this.position;
    const end = endOfDigits(this.text, start);
    if (end === start || end - start < count) return NaN;
    this.position = count === 0 ? end : start + count;
    let value: f64 = 0;
    for (let index: i32 = start; index < this.position; index++) value = value * 10 + (unitAt(this.text, index) - 0x30);
    return value;
  }

  /** Reads what follows the hours and their colon. */
  clock(parts: number[], width: i32): void {
    parts[Part.Minutes] = this.number(width);
    if (this.accept(":")) parts[Part.Seconds] = this.number(width);
    const start = this.position;
    if (this.accept(".") && this.number(0) >= 0)
      parts[Part.Milliseconds] = floor(parseDouble(this.text, start, this.position) * 1000 + 1e-6);
  }

  /** A signed offset in milliseconds, or undefined. */
  offset(): any {
    const sign = this.accept("+") ? 1 : this.accept("-") ? -1 : 0;
    if (sign === 0) return undefined;
    const hours = endOfDigits(this.text, this.position) - this.position > 2 ? this.number(2) : this.number(0);
    const hasMinutes = this.accept(":") || endOfDigits(this.text, this.position) > this.position;
    return sign * (hours * 60 + (hasMinutes ? this.number(2) : 0)) * 60000;
  }
}

function timeOfParsed(parts: number[], offset: unknown): f64 {
  const [, month, day, hours, minutes, seconds, milliseconds] = parts;
  const isValidClock =
    hours < 24 ? minutes < 60 && seconds < 60 : hours === 24 && minutes + seconds + milliseconds === 0;
  if (!(month >= 0 && month < 12 && day >= 1 && day <= 31 && isValidClock)) return NaN;
  return offset === undefined ? fromLocal(timeOfParts(parts)) : timeOfParts(parts) - toDouble(offset);
}

/** @noinline */
function parseDate(text: Str): f64 {
  const reader = new DateReader(text);
  const sign = reader.accept("+") ? 1 : reader.accept("-") ? -1 : 0;
  const parts = [sign === 0 ? reader.number(4) : sign * reader.number(6), 0, 1, 0, 0, 0, 0];
  if (sameValue(parts[Part.Year], -0)) return NaN;
  if (reader.accept("-")) parts[Part.Month] = reader.number(2) - 1;
  if (reader.accept("-")) parts[Part.Day] = reader.number(2);
  let offset = 0;
  if (reader.position > 0 && reader.accept("T")) {
    parts[Part.Hours] = reader.number(2);
    if (!reader.accept(":")) return NaN;
    reader.clock(parts, 2);
    offset = reader.accept("Z") ? 0 : reader.offset();
  }
  const time = reader.position === text.length ? timeOfParsed(parts, offset) : NaN;
  return time === time ? time : parseLooseDate(changeCase(text, false));
}

const ZONE_HOURS: any = {
  __proto__: null,
  z: 0,
  ut: 0,
  utc: 0,
  gmt: 0,
  edt: -4,
  est: -5,
  cdt: -5,
  cst: -6,
  mdt: -6,
  mst: -7,
  pdt: -7,
  pst: -8,
};

/** @cold */
function parseLooseDate(text: Str): f64 {
  const reader = new DateReader(text);
  const parts = [2001, NaN, 1, 0, 0, 0, 0];
  const numbers = newList();
  let offset;
  let hasClock: bool = false;
  while (reader.position < text.length && !reader.accept("(")) {
    const start = reader.position;
    const unit = unitAt(text, start);
    if (isDigit(unit)) {
      const number = reader.number(0);
      if (reader.accept(":")) {
        parts[Part.Hours] = number;
        reader.clock(parts, 0);
        hasClock = true;
      } else append(numbers, number);
    } else if (digitValue(unit) < 36) {
      while (reader.position < text.length && isBelow(unitAt(text, reader.position) - 0x61, 26)) reader.position++;
      const word = substring(text, start, reader.position);
      const month =
        word.length < 3 ? -1 : indexOfStr("jan feb mar apr may jun jul aug sep oct nov dec", substring(word, 0, 3), 0);
      if (month >= 0) parts[Part.Month] = month / 4;
      else if (word === "am" || word === "pm") parts[Part.Hours] = (parts[Part.Hours] % 12) + (word === "pm" ? 12 : 0);
      else if (ZONE_HOURS[word] !== undefined) offset = ZONE_HOURS[word] * 3600000;
      else if (numbers.length > 0) return NaN;
    } else if ((hasClock || offset !== undefined) && (unit === 0x2b || unit === 0x2d)) offset = reader.offset();
    else reader.position++;
  }
  const isYearFirst = numbers[0] > 31;
  const hasMonthName = parts[Part.Month] >= 0;
  if (numbers.length === 0 || numbers.length > (hasMonthName ? 2 : 3)) return NaN;
  let next = isYearFirst ? 1 : 0;
  if (!hasMonthName) parts[Part.Month] = (numbers[next++] ?? 1) - 1;
  parts[Part.Day] = numbers[next++] ?? 1;
  const year = numbers[isYearFirst ? 0 : next] ?? 2001;
  parts[Part.Year] = year < 50 ? year + 2000 : year < 100 ? year + 1900 : year;
  return timeOfParsed(parts, offset);
}
