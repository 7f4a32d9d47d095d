// Date.

const DAY = 86400000;
const EARLY_CENTURIES = 2800;
const DAY_NAMES = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
const MONTH_NAMES = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

const enum Part {
  Year,
  Month,
  Day,
  Hours,
  Minutes,
  Seconds,
  Milliseconds,
  Weekday,
}

function modulo(number: f64, divisor: f64): f64 {
  return number - floor(number / divisor) * divisor;
}

/** Days since 1970. Years are counted from March, so that the leap day comes last. */
function daysOfDate(givenYear: f64, givenMonth: f64, day: f64): f64 {
  const year = givenYear + floor((givenMonth - 2) / 12);
  const month = modulo(givenMonth - 2, 12);
  return (
    year * 365 + floor(year / 4) - floor(year / 100) + floor(year / 400) + floor((153 * month + 2) / 5) + day - 719469
  );
}

/** @inline */
function quotient(dividend: i32, divisor: i32): i32 {
  return floor(dividend / divisor) as i64 as i32;
}

/** One field of a valid time. @inline */
function partOfTime(time: f64, part: i32): i32 {
  const wholeDays = floor(time / DAY);
  const clock = (time - wholeDays * DAY) as i32;
  if (part === Part.Hours) return quotient(clock, 3600000);
  if (part === Part.Minutes) return quotient(clock, 60000) % 60;
  if (part === Part.Seconds) return quotient(clock, 1000) % 60;
  if (part === Part.Milliseconds) return clock % 1000;
  // Counted from March, as in `daysOfDate`, of a year before the earliest time. A century has 146097 quarters of a day.
  const days = ((wholeDays as i32) + 719468 + (EARLY_CENTURIES / 4) * 146097) as i32;
  if (part === Part.Weekday) return ((days + 3) as i32) % 7;
  const quarters = (days << 2) | 3;
  const inCentury = (quarters % 146097) | 3;
  const inYear = (inCentury % 1461) >> 2;
  const fromMarch = quotient(inYear * 5 + 2, 153);
  if (part === Part.Day) return inYear - quotient(153 * fromMarch + 2, 5) + 1;
  if (part === Part.Month) return fromMarch < 10 ? fromMarch + 2 : fromMarch - 10;
  return (quotient(quarters, 146097) - EARLY_CENTURIES) * 100 + quotient(inCentury, 1461) + (fromMarch < 10 ? 0 : 1);
}

/** The fields of a time, by `Part`. @noinline */
function partsOfTime(time: f64): number[] {
  return [
    partOfTime(time, Part.Year),
    partOfTime(time, Part.Month),
    partOfTime(time, Part.Day),
    partOfTime(time, Part.Hours),
    partOfTime(time, Part.Minutes),
    partOfTime(time, Part.Seconds),
    partOfTime(time, Part.Milliseconds),
    partOfTime(time, Part.Weekday),
  ];
}

/** @noinline */
function timeOfParts(parts: number[]): f64 {
  const part = (index: number) => truncate(toDouble(parts[index]));
  const days = daysOfDate(part(Part.Year) as f64, part(Part.Month) as f64, part(Part.Day) as f64);
  return (
    days * DAY +
    toDouble(
      part(Part.Hours) * 3600000 + part(Part.Minutes) * 60000 + part(Part.Seconds) * 1000 + part(Part.Milliseconds),
    )
  );
}

function clipTime(time: f64): f64 {
  return absolute(time) <= 8.64e15 ? truncate(time) + 0 : NaN;
}

function toLocal(time: f64): f64 {
  return time + zoneOffset(time);
}

/** A local time that occurs twice is the earlier, and one that is skipped has the offset from before. */
function fromLocal(local: f64): f64 {
  const before = zoneOffset(local - DAY);
  const after = zoneOffset(local + DAY);
  return zoneOffset(local - before) !== before && zoneOffset(local - after) === after ? local - after : local - before;
}

function currentTime(): f64 {
  return floor((wallNanoseconds() as f64) / 1e6);
}

function zeroPadded(number: number, width: i32): string {
  const digits = intToStr(toInt32(number));
  return concat(padding(digits, width, "0"), digits);
}

function clockText(parts: number[]): string {
  return `${zeroPadded(parts[Part.Hours], 2)}:${zeroPadded(parts[Part.Minutes], 2)}:${zeroPadded(parts[Part.Seconds], 2)}`;
}

function isoYearText(year: number): string {
  return year < 0 ? `-${zeroPadded(-year, 6)}` : year > 9999 ? `+${zeroPadded(year, 6)}` : zeroPadded(year, 4);
}

function yearText(year: number): string {
  return year < 0 ? `-${zeroPadded(-year, 4)}` : zeroPadded(year, 4);
}

/** @struct */
class DateData extends Obj {
  constructor(
    shape: Shape,
    public time: f64,
  ) {
    super(shape);
  }

  /** Undefined if it is invalid. @virtual @noinline */
  isoText(): any {
    if (this.time !== this.time) return undefined;
    const text = new TextBuilder();
    text.add(toStr(isoYearText(partOfTime(this.time, Part.Year))));
    for (let part: i32 = Part.Month; part <= Part.Milliseconds; part++) {
      const value = partOfTime(this.time, part) + (part === Part.Month ? 1 : 0);
      text.addUnit(unitAt("--T::.", part - Part.Month));
      if (part === Part.Milliseconds) text.addUnit(0x30 + quotient(value, 100));
      text.addUnit(0x30 + (quotient(value, 10) % 10));
      text.addUnit(0x30 + (value % 10));
    }
    text.addUnit(0x5a);
    return text.finish();
  }

  override kindName(): string {
    return "Date";
  }
}

function thisDate(receiver: unknown): DateData {
  if (!(receiver instanceof DateData)) throwTypeError("this is not a Date object.");
  return receiver;
}

/** @noinline */
function getPart(receiver: unknown, part: i32, isLocal: bool): number {
  const time = thisDate(receiver).time;
  return time !== time ? NaN : partOfTime(isLocal ? toLocal(time) : time, part);
}

/** Sets a field and as many of the following ones, up to the day or the milliseconds, as are given. @noinline */
function setParts(receiver: unknown, first: i32, isLocal: bool, given: unknown[]): number {
  const date = thisDate(receiver);
  const time = date.time;
  const parts = partsOfTime(time !== time ? 0 : isLocal ? toLocal(time) : time);
  const count = minInt(maxInt((given as Arr).length, 1), (first <= Part.Day ? Part.Hours : Part.Weekday) - first);
  for (let index: i32 = 0; index < count; index++) parts[first + index] = toDouble(given[index]);
  if (time !== time && first !== Part.Year) return NaN;
  return (date.time = clipTime(isLocal ? fromLocal(timeOfParts(parts)) : timeOfParts(parts)));
}

function timeOfArguments(given: unknown[]): f64 {
  const parts = [NaN, 0, 1, 0, 0, 0, 0];
  for (let index = 0; index < given.length && index < parts.length; index++) parts[index] = toDouble(given[index]);
  if (parts[Part.Year] > -1 && parts[Part.Year] < 100) parts[Part.Year] = 1900 + toInteger(parts[Part.Year]);
  return timeOfParts(parts);
}

/** @noinline */
function dateText(time: f64, showsDay: bool, showsClock: bool): string {
  if (time !== time) return "Invalid Date";
  const parts = partsOfTime(toLocal(time));
  const day = `${DAY_NAMES[parts[Part.Weekday]]} ${MONTH_NAMES[parts[Part.Month]]} ${zeroPadded(parts[Part.Day], 2)} ${yearText(parts[Part.Year])}`;
  const minutes = floor(absolute(zoneOffset(time)) / 60000);
  const offset = `GMT${zoneOffset(time) < 0 ? "-" : "+"}${zeroPadded(floor(minutes / 60), 2)}${zeroPadded(minutes % 60, 2)}`;
  const clock = `${clockText(parts)} ${offset} (${minutes === 0 ? "Coordinated Universal Time" : offset})`;
  return showsDay && showsClock ? `${day} ${clock}` : showsDay ? day : clock;
}

/** @cold */
function localeDateText(receiver: unknown, locales: unknown, options: any, showsDay: bool, showsClock: bool): string {
  const time = thisDate(receiver).time;
  const settings = dateSettings(locales, options, showsDay, showsClock, showsClock);
  return time !== time ? "Invalid Date" : joinedParts(localeDateParts(time, settings)).replace("\u202f", " ");
}

/** @native @callable */
class Date {
  /** @length 7 */
  constructor(...given: unknown[]) {
    if (new.target === undefined) return dateText(currentTime(), true, true);
    let time = given.length === 0 ? currentTime() : (0 as f64);
    if (given.length === 1) {
      const value = given[0] instanceof DateData ? thisDate(given[0]).time : primitiveOf(given[0], "default");
      time = isText(value) ? parseDate(flatten(value)) : toDouble(value);
    } else if (given.length > 1) time = fromLocal(timeOfArguments(given));
    return new DateData(instanceShape(new.target, shapeOf(Date)), clipTime(time));
  }

  static now() {
    return currentTime();
  }
  static parse(text: unknown) {
    return clipTime(parseDate(toStr(text)));
  }
  /** @length 7 */
  static UTC(...given: unknown[]) {
    return clipTime(timeOfArguments(given));
  }

  getTime() {
    return thisDate(this).time;
  }
  valueOf() {
    return thisDate(this).time;
  }
  setTime(time: unknown) {
    return (thisDate(this).time = clipTime(toDouble(time)));
  }
  getTimezoneOffset() {
    return (thisDate(this).time - toLocal(thisDate(this).time)) / 60000;
  }

  getFullYear() {
    return getPart(this, Part.Year, true);
  }

  /** @length 3 */
  setFullYear(...given: unknown[]) {
    return setParts(this, Part.Year, true, given);
  }

  getUTCFullYear() {
    return getPart(this, Part.Year, false);
  }

  /** @length 3 */
  setUTCFullYear(...given: unknown[]) {
    return setParts(this, Part.Year, false, given);
  }

  getMonth() {
    return getPart(this, Part.Month, true);
  }

  /** @length 2 */
  setMonth(...given: unknown[]) {
    return setParts(this, Part.Month, true, given);
  }

  getUTCMonth() {
    return getPart(this, Part.Month, false);
  }

  /** @length 2 */
  setUTCMonth(...given: unknown[]) {
    return setParts(this, Part.Month, false, given);
  }

  getDate() {
    return getPart(this, Part.Day, true);
  }

  /** @length 1 */
  setDate(...given: unknown[]) {
    return setParts(this, Part.Day, true, given);
  }

  getUTCDate() {
    return getPart(this, Part.Day, false);
  }

  /** @length 1 */
  setUTCDate(...given: unknown[]) {
    return setParts(this, Part.Day, false, given);
  }

  getHours() {
    return getPart(this, Part.Hours, true);
  }

  /** @length 4 */
  setHours(...given: unknown[]) {
    return setParts(this, Part.Hours, true, given);
  }

  getUTCHours() {
    return getPart(this, Part.Hours, false);
  }

  /** @length 4 */
  setUTCHours(...given: unknown[]) {
    return setParts(this, Part.Hours, false, given);
  }

  getMinutes() {
    return getPart(this, Part.Minutes, true);
  }

  /** @length 3 */
  setMinutes(...given: unknown[]) {
    return setParts(this, Part.Minutes, true, given);
  }

  getUTCMinutes() {
    return getPart(this, Part.Minutes, false);
  }

  /** @length 3 */
  setUTCMinutes(...given: unknown[]) {
    return setParts(this, Part.Minutes, false, given);
  }

  getSeconds() {
    return getPart(this, Part.Seconds, true);
  }

  /** @length 2 */
  setSeconds(...given: unknown[]) {
    return setParts(this, Part.Seconds, true, given);
  }

  getUTCSeconds() {
    return getPart(this, Part.Seconds, false);
  }

  /** @length 2 */
  setUTCSeconds(...given: unknown[]) {
    return setParts(this, Part.Seconds, false, given);
  }

  getMilliseconds() {
    return getPart(this, Part.Milliseconds, true);
  }

  /** @length 1 */
  setMilliseconds(...given: unknown[]) {
    return setParts(this, Part.Milliseconds, true, given);
  }

  getUTCMilliseconds() {
    return getPart(this, Part.Milliseconds, false);
  }

  /** @length 1 */
  setUTCMilliseconds(...given: unknown[]) {
    return setParts(this, Part.Milliseconds, false, given);
  }

  getDay() {
    return getPart(this, Part.Weekday, true);
  }

  getUTCDay() {
    return getPart(this, Part.Weekday, false);
  }

  toISOString() {
    return thisDate(this).isoText() ?? throwRangeError("Invalid time value");
  }

  /** @length 1 */
  toJSON() {
    const time = toPrimitive(toObject(this), "number");
    return isNumber(time) && !isFiniteDouble(time) ? null : this.toISOString();
  }

  toString() {
    return dateText(thisDate(this).time, true, true);
  }
  toDateString() {
    return dateText(thisDate(this).time, true, false);
  }
  toTimeString() {
    return dateText(thisDate(this).time, false, true);
  }
  toLocaleString(locales?: unknown, options?: unknown) {
    return localeDateText(this, locales, options, true, true);
  }
  toLocaleDateString(locales?: unknown, options?: unknown) {
    return localeDateText(this, locales, options, true, false);
  }
  toLocaleTimeString(locales?: unknown, options?: unknown) {
    return localeDateText(this, locales, options, false, true);
  }

  toUTCString() {
    const time = thisDate(this).time;
    if (time !== time) return "Invalid Date";
    const parts = partsOfTime(time);
    const day = `${zeroPadded(parts[Part.Day], 2)} ${MONTH_NAMES[parts[Part.Month]]} ${yearText(parts[Part.Year])}`;
    return `${DAY_NAMES[parts[Part.Weekday]]}, ${day} ${clockText(parts)} GMT`;
  }

  [Symbol.toPrimitive](hint: unknown) {
    if (hint !== "string" && hint !== "default" && hint !== "number") throwTypeError(`Invalid hint: ${describe(hint)}`);
    return ordinaryToPrimitive(requireObject(this, "Date.prototype[Symbol.toPrimitive]"), hint !== "number");
  }
}
