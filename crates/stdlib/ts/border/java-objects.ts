// Java's objects as TypeScript sees them. `crates/border` writes the code that depends on their classes.

/** The type arguments that a value had when it crossed. They say which box a number needs. @struct */
abstract class JavaType {
  first: JavaType | null;
  second: JavaType | null;
  third: JavaType | null;

  abstract convert(value: unknown): Ref | null;
  abstract accepts(value: unknown): bool;
}

/** @inline */
function typeArgument(type: JavaType | null, index: i32): JavaType | null {
  if (type === null) return null;
  return index === 0 ? type!.first : index === 1 ? type!.second : type!.third;
}

function haveSameArguments(left: JavaType | null, right: JavaType | null): bool {
  for (let index: i32 = 0; left !== right && index < 3; index++) {
    const one = typeArgument(left, index);
    const other = typeArgument(right, index);
    if (one === other) continue;
    if (one === null || other === null || classOf(one!) !== classOf(other!)) return false;
    if (!haveSameArguments(one, other)) return false;
  }
  return true;
}

/** @struct */
class JavaObject extends Obj {
  target: Ref;
  type: JavaType | null;
}

/** A lambda, or an anonymous class that stands for one. @struct */
class JavaFunction extends Fn {
  target: Ref;
  type: JavaType | null;

  override functionKind(): i32 {
    return 0;
  }
}

/** The Java object that a value stands for, or null. @inline */
function javaTargetOf(value: unknown): Ref | null {
  if (value instanceof JavaObject) return value.target;
  if (value instanceof JavaFunction) return value.target;
  return null;
}

/** @inline */
function javaTypeOf(value: unknown): JavaType | null {
  if (value instanceof JavaObject) return value.type;
  if (value instanceof JavaFunction) return value.type;
  return null;
}

/** @inline */
function lacksJavaType(value: unknown): bool {
  return value instanceof JavaObject && value.type === null;
}

function adoptJavaType(value: unknown, type: JavaType | null): void {
  (value as JavaObject).type = type;
}

/** An element of a collection, as it would be had TypeScript known the collection's type. */
function reboxElement(element: Ref | null, type: JavaType | null, argument: i32): Ref | null {
  return scriptToJava(javaToScript(element, null), typeArgument(type, argument));
}

/** @symbol border.toScript */
declare function javaToScript(object: Ref | null, type: JavaType | null): any;
/** @symbol border.toJava */
declare function scriptToJava(value: unknown, type: JavaType | null): Ref | null;
/** The next element of a `java.util.Iterator`, or a hole. @symbol border.nextElement */
declare function nextJavaElement(iterator: Ref, type: JavaType | null): any;

function inspectJavaObject(this: any): unknown {
  return this.toString();
}

/** @hidden */
const javaObjectPrototype = { [customInspection]: inspectJavaObject };
/** @hidden */
const javaFunctionPrototype = { __proto__: Function.prototype, [customInspection]: inspectJavaObject };

/** @struct */
class JavaCursor extends Cursor {
  constructor(
    public iterator: Ref | null,
    readonly type: JavaType | null,
  ) {
    super();
  }

  override step(): any {
    if (this.iterator === null) return hole;
    const element = nextJavaElement(this.iterator!, this.type);
    if (element === hole) this.iterator = null;
    return element;
  }
}

/** @detached @exotic */
class JavaIterator extends Iterator {
  next() {
    return nextOfIterator(this, JavaIterator.prototype);
  }
}

/** @inline */
function newJavaIterator(iterator: Ref, elementType: JavaType | null): unknown {
  return newIterator(shapeOf(JavaIterator), new JavaCursor(iterator, elementType));
}

function throwNotJavaType(value: unknown, wanted: string): never {
  const shown = isText(value) ? "a string" : value instanceof Big ? "a bigint" : isNumber(value) ? "a number" : null;
  throwTypeError(`Expected ${wanted}, but the value is ${shown ?? describe(value)}`);
}

function throwNoOverload(name: string): never {
  throwTypeError(`No overload of ${name} takes these arguments`);
}

function throwForeignConstruction(constructor: unknown, newTarget: unknown): never {
  if (newTarget === undefined) throwMissingNew(constructor);
  throwTypeError("A TypeScript class cannot extend a Java class");
}

/** Whether a function can be called with so many arguments and miss none. */
function takesAtMost(callee: unknown, count: i32): bool {
  return callee instanceof Fn && (callee as any).length <= count;
}
