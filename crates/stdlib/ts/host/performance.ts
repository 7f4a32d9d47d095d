// `performance`, with the marks and measures of User Timing.

class PerformanceEntry {
  constructor(
    public name: string,
    public entryType: string,
    public startTime: number,
    public duration: number,
    public detail: unknown = null,
  ) {}

  toJSON() {
    return { ...this };
  }
}

let timeline: any;

function addToTimeline(entry: PerformanceEntry): PerformanceEntry {
  (timeline ??= []).push(entry);
  return entry;
}

function timelineEntries(type: string | undefined, name: string | undefined): PerformanceEntry[] {
  const fits = (entry: PerformanceEntry) =>
    (type ?? entry.entryType) === entry.entryType && (name ?? entry.name) === entry.name;
  return (timeline ?? []).filter(fits).sort((left: any, right: any) => left.startTime - right.startTime);
}

function clearTimeline(type: string, name: string | undefined): void {
  const cleared = new Set(timelineEntries(type, name));
  timeline = timeline?.filter((entry: PerformanceEntry) => !cleared.has(entry));
}

function timeOfMark(mark: any): number | undefined {
  if (!isText(mark)) return mark;
  const entry = timeline?.findLast((entry: PerformanceEntry) => entry.entryType === "mark" && entry.name === mark);
  return (
    entry?.startTime ?? rethrow(new DOMException(`The "${mark}" performance mark has not been set`, "SyntaxError"))
  );
}

const performance = {
  now: () => double(toDouble(millisecondsSinceStart())),
  getEntries: () => timelineEntries(undefined, undefined),
  getEntriesByName: (name: string, type?: string) => timelineEntries(type, name),
  getEntriesByType: (type: string) => timelineEntries(type, undefined),
  clearMarks: (name?: string) => clearTimeline("mark", name),
  clearMeasures: (name?: string) => clearTimeline("measure", name),

  get timeOrigin() {
    return currentTime() - millisecondsSinceStart();
  },

  mark(name: string, options?: any) {
    return addToTimeline(
      new PerformanceEntry(name, "mark", options?.startTime ?? millisecondsSinceStart(), 0, options?.detail),
    );
  },

  measure(name: string, from?: any, to?: string) {
    const { start, end, duration, detail } = from instanceof Obj ? (from as any) : { start: from, end: to };
    const given = timeOfMark(start);
    const last =
      timeOfMark(end) ?? (given === undefined || duration === undefined ? millisecondsSinceStart() : given + duration);
    const first = given ?? (duration === undefined ? 0 : last - duration);
    return addToTimeline(new PerformanceEntry(name, "measure", first, last - first, detail));
  },
};
