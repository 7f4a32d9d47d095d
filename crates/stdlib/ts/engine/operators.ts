// The operators, for the operands that optimised code did not predict.

const enum Operator {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Power,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  UnsignedShift,
}

/** @runtime ark_pow pure */
declare function libraryPower(base: f64, exponent: f64): f64;

/** The usual conversions stay off the cold path. @symbol dynamic.to_number */
function toNumber(value: unknown): number {
  if (isNumber(value)) return value as unknown;
  if (typeof value === "boolean") return (value as bool) ? 1 : 0;
  return isText(value) ? strToDouble(flatten(value)) : convertToDouble(value);
}

/** @symbol dynamic.to_numeric */
function toNumeric(value: unknown): any {
  return isNumber(value) || value instanceof Big ? (value as unknown) : convertToNumeric(value);
}

/** @cold */
function convertToNumeric(value: unknown): any {
  const primitive = primitiveOf(value, "number");
  return primitive instanceof Big ? (primitive as unknown) : convertToDouble(primitive);
}

/** @inline */
function arithmetic(operator: i32, left: unknown, right: unknown): any {
  return left instanceof Big && right instanceof Big ? left.apply(operator, right) : convertAndApply(operator, left, right);
}

/** @noinline */
function convertAndApply(operator: i32, leftValue: unknown, rightValue: unknown): any {
  const first = toNumeric(leftValue);
  const second = toNumeric(rightValue);
  if (first instanceof Big && second instanceof Big) return first.apply(operator, second);
  if (first instanceof Big || second instanceof Big)
    throwTypeError("Cannot mix BigInt and other types, use explicit conversions");
  const left = first as f64;
  const right = second as f64;
  const bits = doubleToInt32(left);
  const otherBits = doubleToInt32(right);
  switch (operator) {
    case Operator.Add:
      return left + right;
    case Operator.Subtract:
      return left - right;
    case Operator.Multiply:
      return left * right;
    case Operator.Divide:
      return left / right;
    case Operator.Remainder:
      return left % right;
    case Operator.Power:
      return power(left, right);
    case Operator.And:
      return bits & otherBits;
    case Operator.Or:
      return bits | otherBits;
    case Operator.Xor:
      return bits ^ otherBits;
    case Operator.ShiftLeft:
      return bits << otherBits;
    case Operator.ShiftRight:
      return bits >> otherBits;
    default:
      return unsigned(bits >>> otherBits);
  }
}

/** @symbol dynamic.add @noinline */
function addValues(left: unknown, right: unknown): any {
  if (isNumber(left) && isNumber(right)) return left + right;
  if (isText(left) && isText(right)) return concat(left, right);
  const first = primitiveOf(left, "default");
  const second = primitiveOf(right, "default");
  if (isText(first) || isText(second)) return concat(toText(first), toText(second));
  return arithmetic(Operator.Add, first, second);
}

/** @symbol dynamic.sub @noinline */
function subtractValues(left: unknown, right: unknown): any {
  return isNumber(left) && isNumber(right) ? left - right : arithmetic(Operator.Subtract, left, right);
}

/** @symbol dynamic.mul @noinline */
function multiplyValues(left: unknown, right: unknown): any {
  return isNumber(left) && isNumber(right) ? left * right : arithmetic(Operator.Multiply, left, right);
}

/** @symbol dynamic.div @noinline */
function divideValues(left: unknown, right: unknown): any {
  return isNumber(left) && isNumber(right) ? left / right : arithmetic(Operator.Divide, left, right);
}

/** @symbol dynamic.rem @noinline */
function remainderOfValues(left: unknown, right: unknown): any {
  if (isInt(left) && isInt(right) && left >= 0 && right > 0) return left % right;
  return isNumber(left) && isNumber(right) ? left % right : arithmetic(Operator.Remainder, left, right);
}

/** @symbol dynamic.pow */
function powerOfValues(left: unknown, right: unknown): any {
  return isNumber(left) && isNumber(right) ? power(left, right) : arithmetic(Operator.Power, left, right);
}

/** @symbol dynamic.and @noinline */
function andValues(left: unknown, right: unknown): any {
  return isInt(left) && isInt(right) ? left & right : arithmetic(Operator.And, left, right);
}

/** @symbol dynamic.or @noinline */
function orValues(left: unknown, right: unknown): any {
  return isInt(left) && isInt(right) ? left | right : arithmetic(Operator.Or, left, right);
}

/** @symbol dynamic.xor @noinline */
function xorValues(left: unknown, right: unknown): any {
  return isInt(left) && isInt(right) ? left ^ right : arithmetic(Operator.Xor, left, right);
}

/** @symbol dynamic.shl @noinline */
function shiftValueLeft(left: unknown, right: unknown): any {
  return isInt(left) && isInt(right) ? left << right : arithmetic(Operator.ShiftLeft, left, right);
}

/** @symbol dynamic.shr @noinline */
function shiftValueRight(left: unknown, right: unknown): any {
  return isInt(left) && isInt(right) ? left >> right : arithmetic(Operator.ShiftRight, left, right);
}

/** @symbol dynamic.ushr @noinline */
function shiftValueUnsigned(left: unknown, right: unknown): any {
  return isInt(left) && isInt(right) ? unsigned(left >>> right) : arithmetic(Operator.UnsignedShift, left, right);
}

/** @symbol dynamic.neg @noinline */
function negateValue(value: unknown): any {
  const number = toNumeric(value);
  return number instanceof Big ? number.applyInt(Operator.Multiply, -1) : -(number as f64);
}

/** @symbol dynamic.not @noinline */
function invertValue(value: unknown): any {
  const number = toNumeric(value);
  return number instanceof Big ? number.applyInt(Operator.Xor, -1) : ~toInt32(number);
}

/** @symbol dynamic.increment @noinline */
function incrementValue(number: unknown): any {
  return number instanceof Big ? number.applyInt(Operator.Add, 1) : (number as f64) + 1;
}

/** @symbol dynamic.decrement @noinline */
function decrementValue(number: unknown): any {
  return number instanceof Big ? number.applyInt(Operator.Add, -1) : (number as f64) - 1;
}

/** Negative, zero or positive, or NaN if the values have no order. @noinline */
function compareValues(leftValue: unknown, rightValue: unknown): f64 {
  if (leftValue instanceof Big && rightValue instanceof Big) return leftValue.compareWith(rightValue);
  const left = primitiveOf(leftValue, "number");
  const right = primitiveOf(rightValue, "number");
  if (isText(left) && isText(right)) return compareStr(flatten(left), flatten(right));
  if (left instanceof Big) return left.compareWith(right);
  if (right instanceof Big) return -right.compareWith(left);
  const first = convertToDouble(left);
  const second = convertToDouble(right);
  return first === second ? 0 : first - second;
}

/** @symbol dynamic.lt @noinline */
function isLess(left: unknown, right: unknown): bool {
  return isNumber(left) && isNumber(right) ? left < right : compareValues(left, right) < 0;
}

/** @symbol dynamic.le @noinline */
function isAtMost(left: unknown, right: unknown): bool {
  return isNumber(left) && isNumber(right) ? left <= right : compareValues(left, right) <= 0;
}

/** @symbol dynamic.gt @noinline */
function isGreater(left: unknown, right: unknown): bool {
  return isNumber(left) && isNumber(right) ? left > right : compareValues(left, right) > 0;
}

/** @symbol dynamic.ge @noinline */
function isAtLeast(left: unknown, right: unknown): bool {
  return isNumber(left) && isNumber(right) ? left >= right : compareValues(left, right) >= 0;
}

/** @symbol dynamic.strict_eq @noinline */
function strictlyEqual(left: unknown, right: unknown): bool {
  if (isNumber(left)) return isNumber(right) && left === right;
  if (sameBits(left, right)) return true;
  if (isText(left)) return isText(right) && sameText(left, right);
  return left instanceof Big && right instanceof Big && compareBig(left, right) === 0;
}

/** @symbol dynamic.loose_eq @noinline */
function looselyEqual(left: unknown, right: unknown): bool {
  if (isNumber(left) && isNumber(right)) return left === right;
  if (left == null || right == null) return left == null && right == null;
  if (left instanceof Obj && right instanceof Obj) return sameBits(left, right);
  if (left instanceof Obj || right instanceof Obj)
    return looselyEqual(primitiveOf(left, "default"), primitiveOf(right, "default"));
  if (left instanceof Sym || right instanceof Sym) return sameBits(left, right);
  return compareValues(left, right) === 0;
}

function sameValue(left: unknown, right: unknown): bool {
  if (!isNumber(left) || !isNumber(right)) return strictlyEqual(left, right);
  return left !== left ? right !== right : bitsOfDouble(left) === bitsOfDouble(right);
}

/** @symbol dynamic.truthy */
function isTruthy(value: unknown): bool {
  if (typeof value === "boolean") return value as bool;
  if (value instanceof Obj) return true;
  if (isNumber(value)) return absolute(value) > 0;
  if (isText(value)) return textLength(value) > 0;
  return value instanceof Big ? value.length > 1 || value[0] !== 0 : value != null;
}

/** @symbol dynamic.instance_of @noinline */
function isInstanceOf(value: unknown, constructor: any): bool {
  if (!(constructor instanceof Obj)) throwTypeError("Right-hand side of 'instanceof' is not an object");
  const test = optionalMethod((constructor as any)[Symbol.hasInstance]);
  if (test !== undefined) return !!call1(test, constructor, value);
  if (!isCallable(constructor)) throwTypeError("Right-hand side of 'instanceof' is not callable");
  return ordinaryHasInstance(constructor, value);
}

/** @noinline */
function ordinaryHasInstance(constructor: unknown, value: unknown): bool {
  if (constructor instanceof BoundFunction) return isInstanceOf(value, constructor.target);
  if (!isCallable(constructor) || !(value instanceof Obj)) return false;
  const prototype = getNamed(constructor, "prototype");
  if (!(prototype instanceof Obj))
    throwTypeError(`Function has non-object prototype '${describe(prototype)}' in instanceof check`);
  return inheritsFrom(value, prototype);
}

function inheritsFrom(object: Obj, prototype: Obj): bool {
  for (let ancestor = object.getPrototype(); ancestor !== null; ancestor = ancestor.getPrototype()) {
    if (ancestor === prototype) return true;
  }
  return false;
}
