// All the cryptography of a hosted game. The build includes the libraries, so no other file may import them.
import { chacha20 } from "@noble/ciphers/chacha.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { badArgument } from "../core/errors.js";
import { isSeed, type Rng, type Stream, type GeneratorKind } from "../core/rng.js";

/** A draw is a fraction of 48 bits. Three draws make a key, so a key fits the fields in which a state keeps Alea's. */
const DRAW_BYTES = 6;
const KEY_DRAWS = 3;
/** How many draws a key gives. With the next key, which comes first, they take four blocks of ChaCha20. */
const DRAWS_PER_KEY = 39;

/** The bytes that `TextEncoder` gives, which bare engines lack. As there, a lone surrogate becomes U+FFFD. */
const toUtf8 = (text: string): Uint8Array =>
  Uint8Array.from(encodeURIComponent(text.replace(/[\uD800-\uDFFF]/gu, "\uFFFD")).match(/%..|./g) ?? [], (byte) =>
    byte.length > 1 ? parseInt(byte.slice(1), 16) : byte.charCodeAt(0),
  );

/** Reads bytes as draws, with the most significant byte first. */
function toFractions(bytes: Uint8Array): number[] {
  return Array.from({ length: bytes.length / DRAW_BYTES }, (_, index) =>
    bytes.subarray(index * DRAW_BYTES, (index + 1) * DRAW_BYTES).reduceRight((rest, byte) => (byte + rest) / 256, 0),
  );
}

/** All that a key gives: the next key, and then its draws. No key is used twice, so the nonce can be zero. */
function expand({ s0, s1, s2 }: Rng): number[] {
  const key = new Uint8Array(32);
  [s0, s1, s2].forEach((fraction, index) => {
    for (let place = 0; place < DRAW_BYTES; place++) {
      fraction = (fraction % 1) * 256;
      key[index * DRAW_BYTES + place] = Math.floor(fraction);
    }
  });
  return toFractions(chacha20(key, new Uint8Array(12), new Uint8Array((KEY_DRAWS + DRAWS_PER_KEY) * DRAW_BYTES)));
}

const keyOf = ([s0, s1, s2]: readonly number[]): Rng => ({ c: 0, s0: s0!, s1: s1!, s2: s2! });

/** `c` counts the draws that the key has given. A key cannot be traced back, so a state hides all earlier keys. */
function load(rng: Rng): Stream {
  let [key, drawn, fractions] = [rng, rng.c, expand(rng)];
  function draw(): number {
    if (drawn >= DRAWS_PER_KEY) {
      key = keyOf(fractions);
      [drawn, fractions] = [0, expand(key)];
    }
    return fractions[KEY_DRAWS + drawn++]!;
  }
  return Object.assign(draw, { state: (): Rng => ({ c: drawn, s0: key.s0, s1: key.s1, s2: key.s2 }) });
}

/** The first key comes from HKDF, since the plain hash of the seed is the commitment, which everyone sees. */
function seed(value: string | number): Stream {
  if (!isSeed(value)) badArgument("seed", "the secret of a hosted game", value);
  const [secret, purpose] = [toUtf8(String(value)), toUtf8("tilefall stream")];
  return load(keyOf(toFractions(hkdf(sha256, secret, undefined, purpose, KEY_DRAWS * DRAW_BYTES))));
}

export const CIPHER: GeneratorKind = { seed, load };

export const commitmentTo = (secret: string): string => bytesToHex(sha256(toUtf8(secret)));

/** 128 bits, in hex. */
export const randomSecret = (): string => bytesToHex(randomBytes(16));
