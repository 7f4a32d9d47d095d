// Conversions between text and bytes: Buffer's encodings, TextEncoder, TextDecoder, `atob` and `btoa`.

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE64_URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const ENCODINGS: any = {
  __proto__: null,
  utf8: "utf8",
  "utf-8": "utf8",
  hex: "hex",
  base64: "base64",
  base64url: "base64url",
  latin1: "latin1",
  binary: "latin1",
  ascii: "ascii",
  utf16le: "utf16le",
  "utf-16le": "utf16le",
  ucs2: "utf16le",
  "ucs-2": "utf16le",
};

function encodingNamed(name: any): string {
  return name
    ? (ENCODINGS[changeCase(toStr(name), false)] ??
        rethrow(codedError(TypeError, "ERR_UNKNOWN_ENCODING", `Unknown encoding: ${name}`)))
    : "utf8";
}

/** For each digit of either alphabet, its value plus one. */
let base64Values: Bytes | null = null;

/** @cold */
function makeBase64Values(): Bytes {
  const values = new Bytes(128);
  for (let value: i32 = 0; value < 64; value++)
    values[unitAt(BASE64, value)] = values[unitAt(BASE64_URL, value)] = value + 1;
  return values;
}

/** @noinline */
function encodeText(text: Str, givenEncoding: unknown): Bytes {
  const encoding = encodingNamed(givenEncoding);
  if (encoding === "utf8") return encodeUtf8(text);
  const bytes = new Bytes(encoding === "utf16le" ? text.length * 2 : text.length);
  const width: i32 = encoding === "hex" ? 4 : encoding === "base64" || encoding === "base64url" ? 6 : 0;
  const values = (base64Values ??= makeBase64Values());
  let size: i32 = 0;
  for (let index: i32 = 0, bits: i32 = 0, count: i32 = 0; index < text.length; index++) {
    const unit = unitAt(text, index);
    if (width === 0) {
      bytes[size++] = unit;
      if (bytes.length > text.length) bytes[size++] = unit >> 8;
      continue;
    }
    const digit = width === 4 ? digitValue(unit) : unit < values.length ? values[unit] - 1 : -1;
    if (width === 4 ? digit >= 16 : unit === 0x3d) break;
    if (digit < 0) continue;
    bits = (bits << width) | digit;
    count += width;
    if (count >= 8) bytes[size++] = bits >> (count -= 8);
  }
  const exact = new Bytes(size);
  copyBytes(bytes, 0, exact, 0, size);
  return exact;
}

/** @noinline */
function decodeText(bytes: Bytes, start: i32, end: i32, givenEncoding: unknown): Str {
  const encoding = encodingNamed(givenEncoding);
  if (encoding === "utf8") return decodeUtf8(bytes, start, end);
  if (encoding === "utf16le") return decodeUtf16(bytes, start, end);
  if (encoding === "hex") return digitsOfBytes(bytes, start, end, "0123456789abcdef", 4, 1);
  if (encoding === "base64") return digitsOfBytes(bytes, start, end, BASE64, 6, 4);
  if (encoding === "base64url") return digitsOfBytes(bytes, start, end, BASE64_URL, 6, 1);
  const text = newStr(end - start, false) as Latin1;
  for (let index = start, mask = encoding === "ascii" ? 0x7f : 0xff; index < end; index++)
    text[index - start] = bytes[index] & mask;
  return text;
}

function decodeUtf16(bytes: Bytes, start: i32, end: i32): Str {
  const output = new TextBuilder();
  for (let index = start; index + 1 < end; index += 2) output.addUnit(bytes[index] | (bytes[index + 1] << 8));
  return output.finish();
}

/** Each digit stands for `width` bits, and `=` fills the last group. @inline */
function digitsOfBytes(bytes: Bytes, start: i32, end: i32, digits: Str, width: i32, group: i32): Str {
  const needed = minDouble(ceiling((((end - start) as f64) * 8) / width), MOST_UNITS + 1) as i32;
  const text = newStr((needed + group - 1) & -group, false) as Latin1;
  let at: i32 = 0;
  for (let index = start, bits: i32 = 0, count: i32 = 0; at < needed; at++) {
    if (count < width) {
      bits = (bits << 8) | (index < end ? bytes[index++] : 0);
      count += 8;
    }
    text[at] = (digits as Latin1)[(bits >> (count -= width)) & ((1 << width) - 1)];
  }
  while (at < text.length) text[at++] = 0x3d;
  return text;
}

/** How many bytes at the end may be the start of a character that is not all there. */
function incompleteTail(bytes: Bytes, encoding: string): i32 {
  const size = bytes.length;
  if (encoding === "base64" || encoding === "base64url") return size % 3;
  if (encoding === "utf16le") return (size & 1) + (size > 1 && (bytes[(size & ~1) - 1] & 0xfc) === 0xd8 ? 2 : 0);
  for (let back: i32 = 1; encoding === "utf8" && back <= minInt(size, 3); back++) {
    const byte = bytes[size - back];
    if ((byte & 0xc0) !== 0x80) return leadingZeros(~byte << 24) > back && byte < 0xf8 ? back : 0;
  }
  return 0;
}

/** The bytes of a buffer or of any view, as a typed array. */
function viewOf(source: unknown): TypedArrayData {
  if (source instanceof TypedArrayData) return source;
  if (source instanceof DataViewData) return source.window;
  if (!(source instanceof BufferData))
    throw invalidArgument("input", "an instance of ArrayBuffer or ArrayBufferView", source);
  return new Uint8Array(source) as TypedArrayData;
}

/** A byte array of this shape that owns `bytes`. */
function arrayOfBytes(shape: Shape, bytes: Bytes): TypedArrayData {
  const array = new Uint8Data(shape, 0);
  array.bytes = bytes;
  array.data = addressOfByte(bytes, 0);
  array.length = array.wantedLength = bytes.length;
  return array;
}

/** Decodes bytes that come in pieces. @struct */
class ChunkDecoder {
  pending: Bytes = noBytes;
  isValid: bool;

  constructor(readonly encoding: string) {}

  decode(chunk: unknown, isLast: bool): Str {
    const view: TypedArrayData | null = chunk === undefined ? null : viewOf(chunk);
    const added = view === null ? 0 : view.length << view.shift;
    const bytes = new Bytes(this.pending.length + added);
    copyBytes(this.pending, 0, bytes, 0, this.pending.length);
    if (view !== null) copyBytes(view.bytes, view.offset, bytes, this.pending.length, added);
    const end = bytes.length - (isLast ? 0 : incompleteTail(bytes, this.encoding));
    this.pending = new Bytes(bytes.length - end);
    copyBytes(bytes, end, this.pending, 0, bytes.length - end);
    const text = decodeText(bytes, 0, end, this.encoding);
    this.isValid = this.encoding !== "utf8" || isUtf8Of(text, bytes, 0, end);
    return text;
  }
}

class TextEncoder {
  get encoding() {
    return "utf-8";
  }

  encode(text: unknown = "") {
    return arrayOfBytes(shapeOf(Uint8Array), encodeUtf8(toStr(text)));
  }

  encodeInto(given: unknown, target: Uint8Array) {
    const text = toStr(given);
    let read: i32 = 0;
    let written: i32 = 0;
    while (read < text.length && written + utf8Size(codePointAt(text, read)) <= target.length) {
      written += utf8Size(codePointAt(text, read));
      read += codePointAt(text, read) > 0xffff ? 2 : 1;
    }
    target.set(this.encode(substring(text, 0, read)));
    return { read, written };
  }
}

class TextDecoder {
  encoding: string;
  fatal: boolean;
  ignoreBOM: boolean;
  #decoder: unknown;
  #isStarted = false;

  constructor(label: string = "utf-8", options?: any) {
    const encoding = ENCODINGS[label.toLowerCase()];
    if (encoding !== "utf8" && encoding !== "utf16le" && encoding !== "latin1") {
      throw codedError(RangeError, "ERR_ENCODING_NOT_SUPPORTED", `The "${label}" encoding is not supported`);
    }
    this.encoding = encoding === "utf8" ? "utf-8" : encoding === "latin1" ? "windows-1252" : "utf-16le";
    this.fatal = !!options?.fatal;
    this.ignoreBOM = !!options?.ignoreBOM;
    this.#decoder = new ChunkDecoder(encoding);
  }

  decode(input?: unknown, options?: any) {
    const decoder = this.#decoder as ChunkDecoder;
    const text = decoder.decode(input, !options?.stream);
    if (this.fatal && !decoder.isValid)
      throw codedError(
        TypeError,
        "ERR_ENCODING_INVALID_ENCODED_DATA",
        "The encoded data was not valid for encoding utf-8",
      );
    const dropsMark = !this.#isStarted && !this.ignoreBOM && hasTextAt(text, "\ufeff", 0);
    this.#isStarted = !!options?.stream && (this.#isStarted || text.length > 0);
    return dropsMark ? substring(text, 1, text.length) : text;
  }
}

function btoa(given: unknown): string {
  const text = toStr(given);
  if (text instanceof Utf16) throw new DOMException("Invalid character", "InvalidCharacterError");
  return decodeText(encodeText(text, "latin1"), 0, text.length, "base64");
}

function atob(given: unknown): string {
  const text = toStr(given);
  for (const letter of text as any) {
    if (!hasFlag(BASE64, letter as Str) && !hasFlag("= \t\n\f\r", letter as Str))
      throw new DOMException("Invalid character", "InvalidCharacterError");
  }
  const bytes = encodeText(text, "base64");
  return decodeText(bytes, 0, bytes.length, "latin1");
}
