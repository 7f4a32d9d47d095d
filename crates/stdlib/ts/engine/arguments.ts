// The `arguments` object.

/** @struct */
class ArgumentsObject extends Obj {
  /** Each is a value, a parameter's cell, or a hole once it is deleted or has become an ordinary property. */
  values: Values;

  holds(key: Key): bool {
    return isInt(key) && isBelow(key as i32, this.values.length) && this.values[key as i32] !== hole;
  }

  override ownProperty(key: Key): Property | null {
    if (!this.holds(key)) return super.ownProperty(key);
    const stored = this.values[key as i32];
    return new Property(stored instanceof Cell ? stored.value : stored, DEFAULT);
  }

  override putOwn(key: Key, value: unknown, attributes: i32): bool {
    if (!this.holds(key)) return super.putOwn(key, value, attributes);
    const stored = this.values[key as i32];
    if (stored instanceof Cell && value !== hole && (attributes & ACCESSOR) === 0) stored.value = value;
    else this.values[key as i32] = value;
    if (attributes === DEFAULT) return true;
    this.values[key as i32] = hole;
    return super.putOwn(key, value, attributes);
  }

  override listElements(keys: Arr): void {
    for (let index: i32 = 0; index < this.values.length; index++) {
      if (this.holds(index)) append(keys, index);
    }
  }

  override kindName(): string {
    return "Arguments";
  }
}

let argumentsShape: Shape | null = null;

/** @noinline */
function newArguments(named: Arr, rest: Values | null, count: i32): unknown {
  const object = new ArgumentsObject((argumentsShape ??= rootShape(Object.prototype as Obj, 0)));
  addProperty(object, "length", count, HIDDEN);
  addProperty(object, iteratorSymbol, Array.prototype.values, HIDDEN);
  object.values = new Values(count);
  for (let index: i32 = 0; index < count; index++) {
    object.values[index] = index < named.length ? named.elements[index] : rest![index - named.length];
  }
  return object;
}

function addCallee(object: ArgumentsObject, callee: unknown): void {
  addProperty(object, "callee", callee, HIDDEN);
}

let forbiddenCallee: Accessor | null = null;

function forbidCallee(object: ArgumentsObject): void {
  if (forbiddenCallee === null) {
    const refuse = () =>
      throwTypeError(
        "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode functions or the arguments objects for calls to them",
      );
    forbiddenCallee = new Accessor(refuse, refuse);
  }
  addProperty(object, "callee", forbiddenCallee, ACCESSOR);
}

function mapArgument(object: ArgumentsObject, index: i32, parameter: Cell): void {
  if (index < object.values.length) object.values[index] = parameter;
}
