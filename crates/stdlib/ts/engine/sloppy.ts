// The operations that differ outside strict mode.

/** What an assignment throws when the object will not take it. @struct */
class Refusal extends Thrown {
  target: unknown;
  key: Key;

  /** Whether it is about this very assignment, and not one that a setter made. */
  concerns(target: unknown, key: Key): bool {
    return sameBits(this.target, target) && sameBits(this.key, key);
  }
}

/** @symbol dynamic.set_named_leniently @noinline */
function setNamedLeniently(target: unknown, name: Ref, value: unknown): void {
  try {
    setNamed(target, name, value);
  } catch (exception: Thrown) {
    if (!(exception instanceof Refusal && exception.concerns(target, keyOf(name)))) raise(exception);
  }
}

/** @symbol dynamic.set_leniently @noinline */
function setLeniently(target: unknown, index: unknown, value: unknown): void {
  const key = isInt(index) || target == null ? index : toKey(index);
  try {
    setProperty(target, key, value);
  } catch (exception: Thrown) {
    if (!(exception instanceof Refusal && exception.concerns(target, toKey(key)))) raise(exception);
  }
}

function deleteLeniently(target: unknown, index: unknown): bool {
  return toObject(target).deleteOwn(toKey(index));
}

/** @cold */
function sloppyReceiver(given: unknown): unknown {
  return given == null ? globalObject : toObject(given);
}
