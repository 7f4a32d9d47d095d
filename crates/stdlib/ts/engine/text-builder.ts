// Builds a string a piece at a time.

/** The buffer is Latin-1 until it is given a wider unit, and always has a word to spare. @struct */
class TextBuilder {
  buffer: Str = new Latin1(48);
  length: i32;

  /** @inline */
  reserve(extra: i32): void {
    if (extra > this.buffer.length - 8 - this.length) this.grow(extra, this.buffer instanceof Utf16);
  }

  /** @cold */
  grow(extra: i32, isWide: bool): void {
    if (extra > MOST_UNITS - this.length) throwRangeError("Invalid string length");
    const room = minInt((this.length + extra) * 2, MOST_UNITS) + 8;
    const old = this.buffer;
    const buffer = isWide ? (new Utf16(room) as Str) : (new Latin1(room) as Str);
    this.buffer = buffer;
    if (old instanceof Utf16) copyUnits(old, 0, buffer as Utf16, 0, this.length);
    else if (!isWide) copyBytes(old, 0, buffer, 0, this.length);
    else for (let index: i32 = 0; index < this.length; index++) (buffer as Utf16)[index] = (old as Latin1)[index];
  }

  /** @inline */
  addUnit(unit: i32): void {
    const buffer = this.buffer;
    if (unit < 256 && buffer instanceof Latin1 && this.length < buffer.length - 8) buffer[this.length++] = unit;
    else this.addAnyUnit(unit);
  }

  /** @noinline */
  addAnyUnit(unit: i32): void {
    this.reserve(1);
    if (unit >= 256 && this.buffer instanceof Latin1) this.grow(1, true);
    const buffer = this.buffer;
    if (buffer instanceof Latin1) buffer[this.length++] = unit;
    else (buffer as Utf16)[this.length++] = unit;
  }

  addCodePoint(code: i32): void {
    if (code > 0xffff) this.addUnit(0xd800 + ((code - 0x10000) >> 10));
    this.addUnit(code > 0xffff ? 0xdc00 + (code & 0x3ff) : code);
  }

  /** @inline */
  add(text: Str): void {
    this.addPart(text, 0, text.length);
  }

  /** @noinline */
  addPart(text: Str, start: i32, end: i32): void {
    const count = end - start;
    if (count <= 0) return;
    this.reserve(count);
    if (text instanceof Utf16 && this.buffer instanceof Latin1) this.grow(count, true);
    const buffer = this.buffer;
    const at = this.length;
    this.length += count;
    if (text instanceof Utf16) copyUnits(text, start, buffer as Utf16, at, count);
    else if (buffer instanceof Latin1) copyWords(text, start, buffer, at, count);
    else
      for (let index: i32 = 0; index < count; index++) (buffer as Utf16)[at + index] = (text as Latin1)[start + index];
  }

  finish(): Str {
    const buffer = this.buffer;
    return buffer instanceof Utf16
      ? strOfUnits(addressOfUnit(buffer, 0), this.length)
      : substring(buffer, 0, this.length);
  }
}
