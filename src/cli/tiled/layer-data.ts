// The cells of a tile layer, in each of Tiled's formats.
import { gunzipSync, inflateSync } from "node:zlib";
import { quote } from "../../core/errors.js";
import { Failure } from "../failure.js";
import { counted } from "../output.js";

export interface LayerData {
  /** Text is base64. */
  readonly data: string | readonly number[];
  readonly compression?: string;
}

const BYTES_PER_CELL = 4;
/** The top four bits of a cell say how its tile is flipped or turned. */
const WITHOUT_FLIPS = 0x0fffffff;

const UNPACKERS = new Map([
  ["zlib", inflateSync],
  ["gzip", gunzipSync],
]);

function unpack(bytes: Buffer, compression: string, cells: number, where: string): Buffer {
  const unpacker = UNPACKERS.get(compression);
  if (!unpacker) {
    const setting = 'In Map > Map Properties, set Tile Layer Format to "CSV" or "Base64 (zlib compressed)"';
    throw new Failure(`${where}: the compression ${quote(compression)} is not read. ${setting}`);
  }
  try {
    return unpacker(bytes, { maxOutputLength: cells * BYTES_PER_CELL });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") throw new Failure(`${where}: its data has more than the map's ${cells} cells`);
    throw new Failure(`${where}: its ${compression} data is damaged: ${message}`);
  }
}

/** The global id of each cell's tile in reading order, or 0 where there is none. */
export function readGids({ data, compression }: LayerData, cells: number, where: string): number[] {
  const checkCount = (count: number): void => {
    if (count !== cells)
      throw new Failure(`${where}: its data has ${counted(count, "cell")}, but the map has ${cells}`);
  };
  if (typeof data !== "string") {
    checkCount(data.length);
    return data.map((gid) => gid & WITHOUT_FLIPS);
  }
  // Node's decoder would pass over other characters.
  if (/[^\w+/=\s]/.test(data)) throw new Failure(`${where}: its data is damaged: it is not base64`);
  const packed = Buffer.from(data, "base64");
  const bytes = compression ? unpack(packed, compression, cells, where) : packed;
  if (bytes.length % BYTES_PER_CELL !== 0) throw new Failure(`${where}: its data is damaged: it ends within a cell`);
  checkCount(bytes.length / BYTES_PER_CELL);
  return Array.from({ length: cells }, (_, cell) => bytes.readUInt32LE(cell * BYTES_PER_CELL) & WITHOUT_FLIPS);
}
