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
