// Deep equality, as `assert` and `util` define it.

function ownEnumerable(object: Obj, isStrict: boolean): unknown[] {
  const keys: any = object instanceof TypedArrayData ? namedKeys(object) : object.ownKeys();
  return keys.filter((key: unknown) => (isStrict || !(key instanceof Sym)) && isEnumerable(object, key));
}

/** Whether every item on the left has its own equal on the right. */
function pairOff(left: unknown[], right: unknown[], equal: (left: unknown, right: unknown) => boolean): boolean {
  return (
    left.length === right.length &&
    left.every((item) => {
      const index = right.findIndex((other) => equal(item, other));
      return index >= 0 && right.splice(index, 1).length > 0;
    })
  );
}

function haveEqualContents(left: any, right: any, equal: (left: unknown, right: unknown) => boolean): boolean {
  if (left instanceof Arr) return left.length === right.length;
  if (left instanceof DateData) return sameValue(left.time, right.getTime());
  if (left instanceof RegExpData) return left.source === right.source && left.flags === right.flags;
  if (left instanceof Wrapper) return sameValue(left.primitive, unwrapped(right));
  if (left instanceof ErrorData)
    return (
      getNamed(left, "message") === right.message &&
      getNamed(left, "name") === right.name &&
      equal(getNamed(left, "cause"), right.cause)
    );
  if (left instanceof TypedArrayData)
    return (
      left.length === right.length && (left as any).every((value: unknown, index: number) => equal(value, right[index]))
    );
  if (left instanceof BufferData || left instanceof DataViewData) return compareBytes(left, right) === 0;
  if (left instanceof HashTable) return pairOff([...left], [...right], equal);
  return !(left instanceof WeakCollection || left instanceof PromiseData);
}

export function deeplyEqual(first: unknown, second: unknown, isStrict: boolean): boolean {
  const open: [unknown, unknown][] = [];
  const equal = (left: any, right: any): boolean => {
    if (sameValue(left, right)) return true;
    if (!(left instanceof Obj) || !(right instanceof Obj))
      return !isStrict && !(left instanceof Obj) && !(right instanceof Obj) && left == right;
    if (isCallable(left) || tagOf(left) !== tagOf(right) || (isStrict && left.getPrototype() !== right.getPrototype()))
      return false;
    if (open.some((pair) => pair[0] === left && pair[1] === right)) return true;
    open.push([left, right]);
    const keys = ownEnumerable(left, isStrict);
    const isEqual =
      keys.length === ownEnumerable(right, isStrict).length &&
      haveEqualContents(left, right, equal) &&
      keys.every((key) => isEnumerable(right as Obj, key) && equal(getProperty(left, key), getProperty(right, key)));
    open.pop();
    return isEqual;
  };
  return equal(first, second);
}
