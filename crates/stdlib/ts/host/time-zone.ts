// The local time zone, from `TZ` or the system's TZif file (RFC 8536).

/** @struct */
class TimeZone {
  /** When each change happens and the offset after it, in milliseconds. */
  times: Arr = newList();
  offsets: Arr = newList();
  firstOffset: f64;
  /** After the last change: the standard offset, and the summer one with its start and end rules. */
  standard: unknown = undefined;
  summer: f64;
  rules: Arr = newList();

  readFile(bytes: Bytes): void {
    const word = (at: number) =>
      (bytes[at as i32] << 24) |
      (bytes[(at as i32) + 1] << 16) |
      (bytes[(at as i32) + 2] << 8) |
      bytes[(at as i32) + 3];
    const blockSize = (at: number, width: number) =>
      44 +
      word(at + 20) +
      word(at + 24) +
      word(at + 28) * (width + 4) +
      word(at + 32) * (width + 1) +
      word(at + 36) * 6 +
      word(at + 40);
    const start = blockSize(0, 4);
    if (!(start > 0 && start + 44 < bytes.length)) return;
    const [count, end] = [word(start + 32), start + blockSize(start, 8)];
    if (!(count >= 0 && end > start + 44 + count * 9 && end < bytes.length - 1)) return;
    const types = start + 44 + count * 9;
    this.firstOffset = toDouble(word(types) * 1000);
    for (let index = 0; index < count; index++) {
      const at = start + 44 + index * 8;
      append(this.times, (word(at) * 2 ** 32 + (word(at + 4) >>> 0)) * 1000);
      append(
        this.offsets,
        word(minInt(toInt32(types + bytes[toInt32(start + 44 + count * 8 + index)] * 6), bytes.length - 4)) * 1000,
      );
    }
    this.readRule(decodeUtf8(bytes, toInt32(end + 1), bytes.length - 1));
  }

  /** A rule such as `CET-1CEST,M3.5.0,M10.5.0/3`. */
  readRule(text: Str): void {
    const reader = new DateReader(text);
    const duration = () => {
      const sign = reader.accept("-") ? -1 : 1;
      reader.accept("+");
      return sign * (reader.number(0) * 3600000 + (reader.accept(":") ? reader.number(0) * 60000 : 0));
    };
    const skipName = () => {
      if (reader.accept("<")) reader.position = maxInt(indexOfStr(text, ">", reader.position) + 1, reader.position);
      while (reader.position < text.length && isBelow((unitAt(text, reader.position) | 0x20) - 0x61, 26))
        reader.position++;
    };
    skipName();
    this.standard = -duration() || 0;
    skipName();
    this.summer = toDouble(hasTextAt(text, ",", reader.position) ? this.standard + 3600000 : -duration());
    while (reader.accept(",M")) {
      const month = reader.number(0);
      const week = reader.accept(".") ? reader.number(0) : NaN;
      const weekday = reader.accept(".") ? reader.number(0) : NaN;
      append(this.rules, [month, week, weekday, reader.accept("/") ? duration() : 7200000]);
    }
  }

  offsetAt(time: f64): f64 {
    let index = this.times.length - 1;
    if (this.standard !== undefined && (index < 0 || time >= this.times[index])) return this.offsetByRule(time);
    while (index >= 0 && time < this.times[index]) index--;
    return index < 0 ? this.firstOffset : toDouble(this.offsets[index]);
  }

  offsetByRule(time: f64): f64 {
    const standard = toDouble(this.standard);
    if (this.rules.length !== 2 || !isFiniteDouble(time)) return standard;
    const year = toDouble(partOfTime(time, Part.Year));
    const start = ruleTime(year, this.rules[0]) - standard;
    const end = ruleTime(year, this.rules[1]) - this.summer;
    return (start < end ? time >= start && time < end : time >= start || time < end) ? this.summer : standard;
  }
}

/** The local time of a weekday in the given week of a month, where 5 is the last. */
function ruleTime(year: f64, [month, week, weekday, clock]: number[]): f64 {
  const first = daysOfDate(year, toDouble(month - 1), 1);
  const day = first + modulo(toDouble(weekday) - first - 4, 7) + toDouble(week - 1) * 7;
  return (day >= daysOfDate(year, toDouble(month), 1) ? day - 7 : day) * DAY + toDouble(clock);
}

let localZone: TimeZone | null = null;

/** @cold */
/** A zone from the system's files, or with no name the system's own. */
function readZone(name: any): TimeZone | null {
  const bytes = readFileIfPresent(
    name === undefined ? "/etc/localtime" : name[0] === "/" ? name : `/usr/share/zoneinfo/${name}`,
  );
  if (bytes === null || bytes.length <= 44) return null;
  const zone = new TimeZone();
  zone.readFile(bytes);
  return zone;
}

function localZoneSetting(): any {
  const given = environmentValue("TZ");
  return given?.[0] === ":" ? given.slice(1) : given;
}

function loadZone(): TimeZone {
  return (localZone = readZone(localZoneSetting()) ?? new TimeZone());
}

/** How far local time is ahead at a moment, in milliseconds. */
function zoneOffset(time: f64): f64 {
  return (localZone ?? loadZone()).offsetAt(time);
}
