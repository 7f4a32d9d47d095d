// Dates and times as `en-US` writes them.

const LONG_DAY_NAMES = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const LONG_MONTH_NAMES = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];
const DAY_FIELDS = ["weekday", "year", "month", "day"];
const CLOCK_FIELDS = ["hour", "minute", "second", "fractionalSecondDigits"];
const UNSUPPORTED_DATE_OPTIONS = ["era", "dayPeriod", "calendar", "numberingSystem"];
const DATE_STYLES: any = {
  full: { weekday: "long", year: "numeric", month: "long", day: "numeric" },
  long: { year: "numeric", month: "long", day: "numeric" },
  medium: { year: "numeric", month: "short", day: "numeric" },
  short: { year: "2-digit", month: "numeric", day: "numeric" },
};
const TIME_STYLES: any = {
  full: { hour: "numeric", minute: "2-digit", second: "2-digit", timeZoneName: "long" },
  long: { hour: "numeric", minute: "2-digit", second: "2-digit", timeZoneName: "short" },
  medium: { hour: "numeric", minute: "2-digit", second: "2-digit" },
  short: { hour: "numeric", minute: "2-digit" },
};

function localZoneName(): string {
  const name = localZoneSetting() ?? (linkTarget("/etc/localtime") as any)?.split("zoneinfo/")[1] ?? "UTC";
  return name === "" || name.endsWith("UTC") ? "UTC" : name;
}

/** The options with their styles spelt out, and with the day or the clock added if none of the wanted fields is given. */
function dateSettings(locales: unknown, options: any, wantsDay: bool, wantsClock: bool, addsClock: bool): any {
  requireEnglish(locales);
  const settings = { ...options, ...DATE_STYLES[options?.dateStyle], ...TIME_STYLES[options?.timeStyle] };
  for (const name of UNSUPPORTED_DATE_OPTIONS)
    if (settings[name] !== undefined) throwUnsupportedOption(name, settings[name]);
  const wanted = [...(wantsDay ? DAY_FIELDS : []), ...(wantsClock ? CLOCK_FIELDS : [])];
  if (wanted.every((field) => settings[field] === undefined)) {
    if (wantsDay) settings.year = settings.month = settings.day = "numeric";
    if (addsClock) settings.hour = settings.minute = settings.second = "numeric";
  }
  const name = settings.timeZone;
  if (name !== undefined && name !== "UTC") {
    settings.zone =
      (name.includes(".") || name[0] === "/" ? null : readZone(name)) ??
      throwRangeError(`Invalid time zone specified: ${name}`);
  }
  if (settings.timeZoneName !== undefined && (name ?? localZoneName()) !== "UTC")
    throwUnsupportedOption("timeZoneName", "outside UTC");
  return settings;
}

const literalPart = (value: string) => ({ type: "literal", value });
const joinedParts = (parts: any[]): string => parts.map((part) => part.value).join("");

/** The groups of parts that are not empty, with a literal between each two. */
function separated(separator: string, ...groups: any[][]): any[] {
  return groups
    .filter((group) => group.length > 0)
    .flatMap((group, index) => (index === 0 ? group : [literalPart(separator), ...group]));
}

function numberPart(type: string, style: string | undefined, value: number): any[] {
  return style === undefined ? [] : [{ type, value: style === "2-digit" ? zeroPadded(value % 100, 2) : `${value}` }];
}

function namePart(type: string, style: string | undefined, name: string): any[] {
  return style === undefined
    ? []
    : [{ type, value: name.slice(0, style === "narrow" ? 1 : style === "short" ? 3 : undefined) }];
}

function dayParts(fields: number[], settings: any): any[] {
  const weekday = namePart("weekday", settings.weekday, LONG_DAY_NAMES[fields[Part.Weekday]]);
  const [day, year] = [
    numberPart("day", settings.day, fields[Part.Day]),
    numberPart("year", settings.year, fields[Part.Year]),
  ];
  if (settings.month === undefined) return separated(" ", year, day, weekday);
  if (settings.month === "numeric" || settings.month === "2-digit")
    return separated(
      ", ",
      weekday,
      separated("/", numberPart("month", settings.month, fields[Part.Month] + 1), day, year),
    );
  const month = namePart("month", settings.month, LONG_MONTH_NAMES[fields[Part.Month]]);
  return day.length === 0
    ? separated(" ", month, year, weekday)
    : separated(", ", weekday, separated(" ", month, day), year);
}

function clockParts(fields: number[], settings: any): any[] {
  const { hour, minute, second, fractionalSecondDigits, hour12, hourCycle } = settings;
  const hasHalves = hour12 ?? (hourCycle !== "h23" && hourCycle !== "h24");
  const hours = hasHalves ? fields[Part.Hours] % 12 || 12 : fields[Part.Hours] || (hourCycle === "h24" ? 24 : 0);
  const whole = separated(
    ":",
    numberPart("hour", hour && (hasHalves ? hour : "2-digit"), hours),
    numberPart("minute", minute && (hour || second ? "2-digit" : "numeric"), fields[Part.Minutes]),
    numberPart("second", second && (minute ? "2-digit" : "numeric"), fields[Part.Seconds]),
  );
  const fraction = fractionalSecondDigits
    ? [{ type: "fractionalSecond", value: zeroPadded(fields[Part.Milliseconds], 3).slice(0, fractionalSecondDigits) }]
    : [];
  const half = hour && hasHalves ? [{ type: "dayPeriod", value: fields[Part.Hours] < 12 ? "AM" : "PM" }] : [];
  const zone = settings.timeZoneName
    ? [{ type: "timeZoneName", value: settings.timeZoneName === "long" ? "Coordinated Universal Time" : "UTC" }]
    : [];
  return separated(" ", separated("\u202f", separated(".", whole, fraction), half), zone);
}

function localeDateParts(time: f64, settings: any): any[] {
  const zone: unknown = settings.zone;
  const fields = partsOfTime(
    zone instanceof TimeZone ? time + zone.offsetAt(time) : settings.timeZone === "UTC" ? time : toLocal(time),
  );
  const isOnlyWeekday = settings.weekday && !settings.month && !settings.year && !settings.day;
  return separated(
    settings.month === "long" ? " at " : isOnlyWeekday ? " " : ", ",
    dayParts(fields, settings),
    clockParts(fields, settings),
  );
}
