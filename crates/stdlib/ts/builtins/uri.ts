// UTF-8, and the functions that percent-encode it.

/** A lone surrogate becomes U+FFFD. @noinline */
function encodeUtf8(text: Str): Bytes {
  if (text instanceof Latin1 && isAscii(text)) {
    const same = new Bytes(text.length);
    copyBytes(text, 0, same, 0, text.length);
    return same;
  }
  let size: i32 = 0;
  for (let index: i32 = 0; index < text.length; index += codePointAt(text, index) > 0xffff ? 2 : 1)
    size += utf8Size(codePointAt(text, index));
  const bytes = new Bytes(size);
  for (let index: i32 = 0, at: i32 = 0; index < text.length; index++) {
    const given = codePointAt(text, index);
    const code = (given & ~0x7ff) === 0xd800 ? 0xfffd : given;
    const count = utf8Size(code);
    bytes[at++] = count === 1 ? code : (0xff00 >> count) | (code >> (6 * (count - 1)));
    for (let shift = 6 * (count - 2); shift >= 0; shift -= 6) bytes[at++] = 0x80 | ((code >> shift) & 0x3f);
    if (count === 4) index++;
  }
  return bytes;
}

function isAscii(text: Latin1): bool {
  let bits: i64 = 0;
  let index: i32 = 0;
  for (; index <= text.length - 8; index += 8) bits |= wordAt(text, index);
  for (; index < text.length; index++) bits |= text[index];
  const half = (bits as i32) | ((bits >>> 32) as i32);
  return (half & 0x80808080) === 0;
}

function utf8Size(code: i32): i32 {
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

function decodeUtf8(bytes: Bytes, start: i32, end: i32): Str {
  return strOfUtf8(addressOfByte(bytes, start), end - start);
}

/** Keeps letters, digits and the given marks. @noinline */
function percentEncode(text: Str, marks: Str): Str {
  const bytes = encodeUtf8(text);
  const output = new TextBuilder();
  for (let index: i32 = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (digitValue(byte) < 36 || indexOfStr(marks, strOfUnit(byte), 0) >= 0) output.addUnit(byte);
    else output.add(toStr(`%${"0123456789ABCDEF"[byte >> 4]}${"0123456789ABCDEF"[byte & 15]}`));
  }
  return output.finish();
}

/** The byte that `%XX` at an index stands for, or -1. */
function escapedByte(text: Str, index: i32): i32 {
  if (index + 2 >= text.length || unitAt(text, index) !== 0x25) return -1;
  const high = digitValue(unitAt(text, index + 1));
  const low = digitValue(unitAt(text, index + 2));
  return high < 16 && low < 16 ? high * 16 + low : -1;
}

function throwMalformedUri(): never {
  throw newError(shapeOf(URIError), "URI malformed");
}

/** Leaves the reserved marks escaped. Unless it is strict, what is malformed is kept or replaced. @noinline */
function percentDecode(text: Str, reserved: Str, isStrict: bool): Str {
  const output = new TextBuilder();
  const run = new Bytes((text.length / 3) as i32);
  for (let index: i32 = 0; index < text.length;) {
    let count: i32 = 0;
    for (
      let byte = escapedByte(text, index);
      byte >= 0 && indexOfStr(reserved, strOfUnit(byte), 0) < 0;
      byte = escapedByte(text, index)
    ) {
      run[count++] = byte;
      index += 3;
    }
    if (count === 0) {
      if (isStrict && unitAt(text, index) === 0x25 && escapedByte(text, index) < 0) throwMalformedUri();
      output.addUnit(unitAt(text, index++));
      continue;
    }
    const decoded = decodeUtf8(run, 0, count);
    if (isStrict && !isUtf8Of(decoded, run, 0, count)) throwMalformedUri();
    output.add(decoded);
  }
  return output.finish();
}

/** Whether decoding these bytes gave the text without replacing any. */
function isUtf8Of(text: Str, bytes: Bytes, start: i32, end: i32): bool {
  if (indexOfStr(text, "\ufffd", 0) < 0) return true;
  const encoded = encodeUtf8(text);
  for (let index: i32 = 0; index < encoded.length; index++) {
    if (start + index >= end || encoded[index] !== bytes[start + index]) return false;
  }
  return true;
}

function encodeStrictly(value: unknown, marks: Str): string {
  const text = toStr(value);
  for (let index: i32 = 0; index < text.length; index++) {
    if (isLoneSurrogateAt(text, index)) throwMalformedUri();
  }
  return percentEncode(text, marks);
}

function encodeURI(value: unknown): string {
  return encodeStrictly(value, "-_.!~*'();/?:@&=+$,#");
}

function encodeURIComponent(value: unknown): string {
  return encodeStrictly(value, "-_.!~*'()");
}

function decodeURI(value: unknown): string {
  return percentDecode(toStr(value), ";/?:@&=+$,#", true);
}

function decodeURIComponent(value: unknown): string {
  return percentDecode(toStr(value), "", true);
}

function escape(given: unknown): string {
  return `${given}`.replace(/[^\w@*+./-]/g, (letter) => {
    const digits = letter.charCodeAt(0).toString(16).toUpperCase();
    return digits.length > 2 ? `%u${digits.padStart(4, "0")}` : `%${digits.padStart(2, "0")}`;
  });
}

function unescape(given: unknown): string {
  return `${given}`.replace(/%u([\da-fA-F]{4})|%([\da-fA-F]{2})/g, (_, wide, narrow) =>
    String.fromCharCode(parseInt(wide ?? narrow, 16)),
  );
}
