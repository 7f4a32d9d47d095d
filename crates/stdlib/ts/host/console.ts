// `console`, and the formatting of its arguments.

/** Whether `%s` shows the object as the inspector does, since it has no `toString` of the program's. */
function hasBuiltInText(object: Obj): bool {
  const method = getNamed(object, "toString");
  const isOwn = isCallable(getNamed(object, toPrimitiveSymbol)) && !(object instanceof DateData);
  return (
    !isOwn &&
    (!isCallable(method) ||
      object instanceof Arr ||
      object instanceof ErrorData ||
      object instanceof DateData ||
      method === Object.prototype.toString)
  );
}

/** @cold */
function formatSpecifier(letter: i32, value: unknown, options: any): any {
  if (letter === 0x63) return "";
  if (letter === 0x4f) return inspectValue(value, options);
  if (letter === 0x6f) return inspectValue(value, { ...options, showHidden: true, depth: 4 });
  if (letter === 0x6a) return `${printJson(value, undefined, undefined)}`;
  if (letter === 0x73) {
    if (value instanceof Obj)
      return hasBuiltInText(value) && !isCallable(value) ? inspectValue(value, { depth: 0 }) : toStr(value);
    return isText(value) ? value : inspectValue(value, undefined);
  }
  if (value instanceof Sym) return "NaN";
  if (value instanceof Big && letter !== 0x66) return inspectValue(value, undefined);
  return inspectValue(
    letter === 0x64 ? toDouble(value) : letter === 0x69 ? parseInt(value, undefined) : parseFloat(value),
    undefined,
  );
}

/** @cold */
function formatValues(values: Arr, options: unknown): Text {
  const first = values.length > 1 ? values.elements[0] : undefined;
  let text = "";
  let next: i32 = 0;
  if (isText(first)) {
    const template = flatten(first);
    let done: i32 = 0;
    next = 1;
    for (
      let at = indexOfStr(template, "%", 0);
      at >= 0 && at + 1 < template.length;
      at = indexOfStr(template, "%", at + 2)
    ) {
      const letter = unitAt(template, at + 1);
      if (letter !== 0x25 && (next === values.length || !hasFlag("sdifjoOc", strOfUnit(letter)))) continue;
      text +=
        substring(template, done, at) +
        (letter === 0x25 ? "%" : formatSpecifier(letter, values.elements[next++], options));
      done = at + 2;
    }
    text += substring(template, done, template.length);
  }
  for (; next < values.length; next++) {
    const value = values.elements[next];
    text += (next === 0 ? "" : " ") + (isText(value) ? value : inspectValue(value, options));
  }
  return text as Text;
}

/** @runtime ark_is_terminal reads */
declare function isTerminal(descriptor: i32): bool;

/** Zero until it is known, then 1 for a terminal and 2 otherwise. */
let outputKind: i32 = 0;
const withColours = { colors: true };

/** @cold */
function logTo(descriptor: i32, values: unknown): void {
  if (outputKind === 0) outputKind = isTerminal(STDOUT) && environmentValue("NO_COLOR") === undefined ? 1 : 2;
  printLineTo(descriptor, formatValues(values as Arr, outputKind === 1 ? withColours : undefined));
}

/** @struct */
class GroupIndentation extends Indentation {
  width: i32;

  override apply(text: Text): Text {
    return concat(spaces(this.width), indentLines(flatten(text), this.width));
  }
}

const groups: GroupIndentation = {};

function changeGroup(width: i32): void {
  groups.width = maxInt(groups.width + width, 0);
  indentation = groups.width === 0 ? null : groups;
}

let counters: any;
let stopwatches: any;

function logElapsed(label: unknown, values: unknown[]): void {
  const start = stopwatches?.[`${label}`];
  if (start === undefined) return logTo(STDERR, [`Warning: No such label '${label}' for console.timeEnd()`]);
  const elapsed = millisecondsSinceStart() - start;
  logTo(STDOUT, [
    "%s: %s",
    label,
    elapsed >= 1000 ? `${(elapsed / 1000).toFixed(3)}s` : `${+elapsed.toFixed(3)}ms`,
    ...values,
  ]);
}

function tableCell(value: any): string {
  const isLarge = value instanceof Obj && !isArray(value) && enumerableKeys(value).length > 2;
  return inspectValue(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

/** @cold */
function drawTable(data: any, wanted: string[] | undefined): string {
  const isCollection = data instanceof HashTable;
  const rows: any[][] = isCollection ? [...data].map((row, index) => [`${index}`, row]) : Object.entries(data);
  const hasParts = (row: unknown) => !isCollection && row instanceof Obj;
  const keys = wanted ?? Object.keys(Object.assign({}, ...rows.map(([, row]) => row).filter(hasParts)));
  const columns: string[][] = [[isCollection ? "(iteration index)" : "(index)", ...rows.map(([index]) => index)]];
  for (const key of keys)
    columns.push([
      key,
      ...rows.map(([, row]) => (hasParts(row) && Object.hasOwn(row, key) ? tableCell(row[key]) : "")),
    ]);
  if (data instanceof MapData)
    columns.push(
      ["Key", ...rows.map(([, row]) => tableCell(row[0]))],
      ["Values", ...rows.map(([, row]) => tableCell(row[1]))],
    );
  else if (rows.some(([, row]) => !hasParts(row)))
    columns.push(["Values", ...rows.map(([, row]) => (hasParts(row) ? "" : tableCell(row)))]);
  const widths = columns.map((column) => Math.max(...column.map((cell) => displayWidth(toStr(cell)))));
  const rule = (left: string, middle: string, right: string) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const lines = columns[0].map(
    (_, row) =>
      `│ ${columns.map((column, at) => column[row] + " ".repeat(widths[at] - displayWidth(toStr(column[row])))).join(" │ ")} │`,
  );
  return [rule("┌", "┬", "┐"), lines[0], rule("├", "┼", "┤"), ...lines.slice(1), rule("└", "┴", "┘")].join("\n");
}

function openGroup(...labels: unknown[]) {
  if (labels.length > 0) logTo(STDOUT, labels);
  changeGroup(2);
}

const console = {
  log: (...values: unknown[]) => logTo(STDOUT, values),
  info: (...values: unknown[]) => logTo(STDOUT, values),
  debug: (...values: unknown[]) => logTo(STDOUT, values),
  warn: (...values: unknown[]) => logTo(STDERR, values),
  error: (...values: unknown[]) => logTo(STDERR, values),
  dir: (value: unknown, options: any) => printLine(inspectValue(value, { customInspect: false, ...options }) as Text),
  table: (data: unknown, keys: string[] | undefined) =>
    logTo(STDOUT, [data instanceof Obj ? drawTable(data, keys) : data]),
  group: openGroup,
  groupCollapsed: openGroup,
  groupEnd: () => changeGroup(-2),
  clear: () => void (isTerminal(STDOUT) && writeOutput(STDOUT, "\x1b[1;1H\x1b[0J")),

  trace(...values: unknown[]) {
    const trace = new ErrorData(shapeOf(Error));
    trace.name = "Trace";
    trace.message = formatValues(values as Arr, undefined);
    logTo(STDERR, [trace.stackText()]);
  },

  assert(condition: unknown, ...values: unknown[]) {
    if (!condition)
      logTo(STDERR, [
        values.length === 0 ? "Assertion failed" : `Assertion failed: ${formatValues(values as Arr, undefined)}`,
      ]);
  },

  count(label: any = "default") {
    counters ??= newObject(null);
    logTo(STDOUT, [`${label}: ${(counters[label] = (counters[label] ?? 0) + 1)}`]);
  },

  countReset(label: any = "default") {
    delete counters?.[label];
  },

  time(label: any = "default") {
    (stopwatches ??= newObject(null))[label] = millisecondsSinceStart();
  },

  timeLog: (label: unknown = "default", ...values: unknown[]) => logElapsed(label, values),

  timeEnd(label: any = "default") {
    logElapsed(label, []);
    delete stopwatches?.[label];
  },
};
