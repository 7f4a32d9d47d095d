// What the inspector shows for each kind of built-in object.

/** The name of the nearest class that the object is an instance of, or undefined. @cold */
function classNameOf(object: Obj): any {
  for (let holder = object.getPrototype(); holder !== null; holder = holder.getPrototype()) {
    const constructor = holder.ownProperty("constructor")?.value;
    // The language makes this one an accessor, which hides it from Node's inspector.
    if (constructor instanceof Fn && ownFunctionName(constructor) === "Iterator") continue;
    if (
      constructor instanceof Fn &&
      ownFunctionName(constructor) !== "" &&
      getNamed(constructor, "prototype") === holder
    )
      return ownFunctionName(constructor);
  }
  return object.getPrototype() === null ? undefined : "Object <Complex prototype>";
}

function classPrefix(name: unknown, tag: unknown, fallback: string, size: string): string {
  const shown = name === undefined ? `[${fallback}${size}: null prototype] ` : `${name}${size} `;
  return tag === "" || (name === undefined && tag === fallback) ? shown : `${shown}[${tag}] `;
}

function hasContents(object: Obj): bool {
  if (object instanceof Arr) return object.length > 0;
  if (object instanceof TypedArrayData) return object.length > 0;
  if (object instanceof HashTable) return object.count > 0;
  if (object instanceof CursorIterator) return object.cursor instanceof TableCursor;
  return (
    object instanceof PromiseData ||
    object instanceof WeakCollection ||
    object instanceof WeakRefData ||
    object instanceof BufferData ||
    object instanceof DataViewData
  );
}

/** Chooses the text around an object's entries. @cold */
function describeKind(inspector: Inspector, layout: Layout, object: Obj, name: unknown, tag: unknown, keys: Arr): void {
  const suffix = tag === "" ? "" : ` [${tag}]`;
  if (object instanceof Arr || object instanceof TypedArrayData || object instanceof ArgumentsObject) {
    const isPlain = name === "Array" && tag === "";
    layout.open =
      object instanceof ArgumentsObject
        ? "[Arguments] {"
        : `${isPlain ? "" : classPrefix(name, tag, "Array", `(${elementCount(object)})`)}[`;
    layout.isList = !(object instanceof ArgumentsObject);
    if (layout.isList) layout.close = "]";
  } else if (object instanceof HashTable) {
    layout.open = `${classPrefix(name, tag, object instanceof MapData ? "Map" : "Set", `(${object.count})`)}{`;
  } else if (object instanceof CursorIterator && object.cursor instanceof TableCursor) {
    const isEntries = (object.cursor as TableCursor).yields() === Yields.Entries;
    layout.open = `[${object.cursor instanceof MapCursor || object.cursor instanceof MapKeyCursor ? "Map" : "Set"} ${isEntries ? "Entries" : "Iterator"}] {`;
  } else if (object instanceof Fn) {
    layout.base = inspector.paint(
      functionBase(object) + (tag === "" || tag === functionType(object) ? "" : suffix),
      "special",
    );
  } else if (object instanceof RegExpData) {
    layout.base = inspector.paint(`/${escapedSource(object.site.source)}/${object.site.flags}`, "regexp");
  } else if (object instanceof DateData) {
    layout.base = inspector.paint(
      `${name === "Date" ? "" : classPrefix(name, tag, "Date", "")}${object.isoText() ?? "Invalid Date"}`,
      "date",
    );
  } else if (object instanceof ErrorData) {
    layout.base = errorBase(inspector, object, name, keys);
  } else if (object instanceof Wrapper) {
    const type = typeName(object.primitive);
    const kind = type === "bigint" ? "BigInt" : type === "symbol" ? "Symbol" : object.kindName();
    layout.base = `[${kind}${name === kind ? "" : ` (${name})`}: ${inspector.primitive(object.primitive)}]`;
  } else if (name !== "Object" || tag !== "") {
    layout.open = `${classPrefix(name, tag, object instanceof ModuleNamespace ? "Module" : "Object", "")}{`;
  }
}

function elementCount(object: Obj): i32 {
  return object instanceof Arr ? object.length : (object as TypedArrayData).length;
}

function functionType(callee: Fn): string {
  return `${(callee.functionKind() & IS_ASYNC) !== 0 ? "Async" : ""}${(callee.functionKind() & IS_GENERATOR) !== 0 ? "Generator" : ""}Function`;
}

function functionBase(callee: Fn): string {
  const name = ownFunctionName(callee);
  if ((callee.functionKind() & IS_CLASS) === 0)
    return `[${functionType(callee)}${name === "" ? " (anonymous)" : `: ${name}`}]`;
  const base = callee.shape.prototype;
  const baseName = base instanceof Fn ? ownFunctionName(base) : "";
  return `[class ${name === "" ? "(anonymous)" : name}${baseName === "" ? "" : ` extends ${baseName}`}]`;
}

/** An error's stack. The keys that this already shows are dropped, and `cause` and `errors` are added. @cold */
function errorBase(inspector: Inspector, error: ErrorData, className: unknown, keys: Arr): string {
  let stack = toStr(getNamed(error, "stack") || errorToText(error));
  let kept: i32 = 0;
  for (let index: i32 = 0; index < keys.length; index++) {
    const key = keys.elements[index];
    const isShown =
      (key === "name" || key === "message" || key === "stack") && hasFlag(stack, describeText(getProperty(error, key)));
    if (!isShown) keys.elements[kept++] = key;
  }
  keys.length = kept;
  if (error.ownProperty("cause") !== null && !isEnumerable(error, "cause")) append(keys, "cause");
  if (error.ownProperty("errors") !== null && !isEnumerable(error, "errors")) append(keys, "errors");
  const name = toStr(className ?? "Error");
  const recorded = describeText(error.name);
  if (hasTextAt(name, "Error", name.length - 5) && hasTextAt(stack, recorded, 0) && !hasTextAt(stack, name, 0)) {
    stack = toStr(
      (hasFlag(name, recorded) ? name : `${name} [${recorded}]`) + substring(stack, recorded.length, stack.length),
    );
  }
  return indentLines(hasFlag(stack, "\n    at ") ? stack : toStr(`[${stack}]`), inspector.indentation);
}

function describeText(value: unknown): Str {
  return flatten(describe(value));
}

/** Adds the entries that are not properties. @cold */
function addContents(inspector: Inspector, layout: Layout, object: Obj, level: i32): void {
  const entries = layout.entries;
  if (layout.isList) {
    addElements(inspector, entries, object, level);
  } else if (object instanceof HashTable) {
    addTable(inspector, entries, object, 0, object instanceof MapData ? -1 : Yields.Keys, level);
  } else if (object instanceof CursorIterator && object.cursor instanceof TableCursor) {
    const cursor = object.cursor as TableCursor;
    cursor.catchUp();
    if (cursor.table !== null) addTable(inspector, entries, cursor.table!, cursor.position, cursor.yields(), level);
  } else if (object instanceof PromiseData) {
    const value =
      object.state === PromiseState.Pending
        ? inspector.paint("<pending>", "special")
        : inspector.nested(object.value, level);
    append(
      entries,
      object.state === PromiseState.Rejected ? `${inspector.paint("<rejected>", "special")} ${value}` : value,
    );
  } else if (object instanceof WeakCollection) {
    append(entries, inspector.paint("<items unknown>", "special"));
  } else if (object instanceof WeakRefData) {
    append(entries, object.target instanceof Obj ? inspector.nested(object.target as Obj, level) : "<cleared>");
  } else if (object instanceof BufferData) {
    const contents = `${inspector.paint("[Uint8Contents]", "special")}: <${hexBytes(object.bytes, 0, object.size, inspector.maxArrayLength as i32)}>`;
    append(entries, object.isDetached ? "(detached)" : contents);
    append(entries, `[byteLength]: ${inspector.primitive(object.size)}`);
  } else if (object instanceof DataViewData) {
    append(entries, `[byteLength]: ${inspector.primitive(object.window.length)}`);
    append(entries, `[byteOffset]: ${inspector.primitive(object.window.offset)}`);
    append(entries, `[buffer]: ${inspector.nested(object.window.arrayBuffer, level)}`);
  }
}

function hexBytes(bytes: Bytes, start: i32, count: i32, most: i32): string {
  let shown = "";
  for (let index: i32 = 0; index < minInt(count, most); index++)
    shown += `${index === 0 ? "" : " "}${hexDigits(bytes[start + index], 2)}`;
  return count > most ? `${shown} ... ${counted(count - most, "more byte")}` : shown;
}

function addElements(inspector: Inspector, entries: Arr, list: Obj, level: i32): void {
  const length = elementCount(list);
  let index: i32 = 0;
  while (index < length && entries.length < inspector.maxArrayLength) {
    const start = index;
    while (index < length && list.ownProperty(index) === null) index++;
    if (index > start) append(entries, inspector.paint(`<${counted(index - start, "empty item")}>`, "undefined"));
    else append(entries, inspector.storedValue(list.ownProperty(index++)!.value, level));
  }
  if (index < length) append(entries, `... ${counted(length - index, "more item")}`);
}

/** `yields` is -1 for a map's own form, with arrows. */
function addTable(inspector: Inspector, entries: Arr, table: HashTable, start: i32, yields: i32, level: i32): void {
  let omitted: i32 = 0;
  for (let entry = start; entry < table.used; entry++) {
    const key = table.keys[entry];
    if (key === hole) continue;
    const value = table instanceof MapData ? table.items[entry] : key;
    if (entries.length >= inspector.maxArrayLength) omitted++;
    else if (yields < 0) append(entries, `${inspector.nested(key, level)} => ${inspector.nested(value, level)}`);
    else
      append(
        entries,
        inspector.nested(yields === Yields.Entries ? [key, value] : yields === Yields.Keys ? key : value, level),
      );
  }
  if (omitted > 0) append(entries, `... ${counted(omitted, "more item")}`);
}
