// Bare engines have no btoa, TextEncoder or Buffer, so links are written without them.
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Numbers up to here take at most four bytes, and stay clear of the sign bit. */
export const MAX_NUMBER = 0xfffffff;

/** Writes whole numbers and text as base64url. A number takes a byte for each 7 bits, low bits first. */
export class Writer {
  private text = "";
  private bits = 0;
  private bitCount = 0;

  /** The characters so far. */
  get length(): number {
    return this.text.length;
  }

  number(value: number): void {
    for (; value > 127; value >>= 7) this.byte((value & 127) | 128);
    this.byte(value);
  }

  /** Text goes as UTF-16 code units, so that even a lone surrogate comes back. */
  string(text: string): void {
    this.number(text.length);
    for (let index = 0; index < text.length; index++) this.number(text.charCodeAt(index));
  }

  finish(): string {
    return this.bitCount === 0 ? this.text : this.text + DIGITS.charAt((this.bits << (6 - this.bitCount)) & 63);
  }

  private byte(value: number): void {
    this.bits = (this.bits << 8) | value;
    for (this.bitCount += 8; this.bitCount >= 6; this.bitCount -= 6) {
      this.text += DIGITS.charAt((this.bits >> (this.bitCount - 6)) & 63);
    }
  }
}

/** Reads what a {@link Writer} wrote, and throws a `RangeError` at anything else. */
export class Reader {
  private readonly text: string;
  private index = 0;
  private bits = 0;
  private bitCount = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** Whether less than a byte is left. */
  get done(): boolean {
    return (this.text.length - this.index) * 6 + this.bitCount < 8;
  }

  number(): number {
    for (let value = 0, shift = 0; shift < 28; shift += 7) {
      const byte = this.byte();
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
    throw new RangeError("a number is too long");
  }

  string(): string {
    let text = "";
    for (let left = this.number(); left > 0; left--) text += String.fromCharCode(this.number());
    return text;
  }

  private byte(): number {
    if (this.done) throw new RangeError("it ends too soon");
    for (; this.bitCount < 8; this.bitCount += 6) {
      this.bits = (this.bits << 6) | DIGITS.indexOf(this.text.charAt(this.index++));
    }
    this.bitCount -= 8;
    return (this.bits >> this.bitCount) & 255;
  }
}

/** 32-bit FNV-1a, as eight hex digits. It notices accidents, and is no signature. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
