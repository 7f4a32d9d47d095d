// node:util/types

export const isDate = (value: unknown) => value instanceof DateData;
export const isRegExp = (value: unknown) => value instanceof RegExpData;
export const isPromise = (value: unknown) => value instanceof PromiseData;
export const isProxy = (value: unknown) => value instanceof ProxyData;
export const isMap = (value: unknown) => value instanceof MapData;
export const isSet = (value: unknown) => value instanceof SetData;
export const isWeakMap = (value: unknown) => value instanceof WeakMapData;
export const isWeakSet = (value: unknown) => value instanceof WeakSetData;
export const isNativeError = (value: unknown) => value instanceof ErrorData;
export const isTypedArray = (value: unknown) => value instanceof TypedArrayData;
export const isUint8Array = (value: unknown) => value instanceof Uint8Data;
export const isArrayBuffer = (value: unknown) => value instanceof BufferData;
export const isDataView = (value: unknown) => value instanceof DataViewData;
export const isBoxedPrimitive = (value: unknown) => value instanceof Wrapper;
export const isGeneratorObject = (value: unknown) => value instanceof GeneratorData;
export const isAsyncFunction = (value: unknown) => value instanceof Fn && (value.functionKind() & IS_ASYNC) !== 0;
export const isGeneratorFunction = (value: unknown) =>
  value instanceof Fn && (value.functionKind() & IS_GENERATOR) !== 0;
export const isArgumentsObject = (value: unknown) => value instanceof ArgumentsObject;
export const isModuleNamespaceObject = (value: unknown) => value instanceof ModuleNamespace;
export const isArrayBufferView = (value: unknown) => ArrayBuffer.isView(value);
export { isArrayBuffer as isAnyArrayBuffer };

const wraps = (value: unknown, type: string) => value instanceof Wrapper && typeof unwrapped(value) === type;
export const isBigIntObject = (value: unknown) => wraps(value, "bigint");
export const isBooleanObject = (value: unknown) => wraps(value, "boolean");
export const isNumberObject = (value: unknown) => wraps(value, "number");
export const isStringObject = (value: unknown) => wraps(value, "string");
export const isSymbolObject = (value: unknown) => wraps(value, "symbol");

const isOfKind = (value: any, name: string) => isTypedArray(value) && value[Symbol.toStringTag] === name;
export const isInt8Array = (value: unknown) => isOfKind(value, "Int8Array");
export const isUint8ClampedArray = (value: unknown) => isOfKind(value, "Uint8ClampedArray");
export const isInt16Array = (value: unknown) => isOfKind(value, "Int16Array");
export const isUint16Array = (value: unknown) => isOfKind(value, "Uint16Array");
export const isInt32Array = (value: unknown) => isOfKind(value, "Int32Array");
export const isUint32Array = (value: unknown) => isOfKind(value, "Uint32Array");
export const isFloat32Array = (value: unknown) => isOfKind(value, "Float32Array");
export const isFloat64Array = (value: unknown) => isOfKind(value, "Float64Array");
export const isBigInt64Array = (value: unknown) => isOfKind(value, "BigInt64Array");
export const isBigUint64Array = (value: unknown) => isOfKind(value, "BigUint64Array");
