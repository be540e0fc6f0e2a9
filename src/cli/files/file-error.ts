import { Failure } from "../failure.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of the path is not a folder",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  EPIPE: "the program that was reading it has stopped",
  ENXIO: "it is a socket, or a device that is not there",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links go round in a circle",
  EBUSY: "another program has it open",
};

/** Runs `action`, and puts an error of the file system into plain words. */
export function explaining<T>(verb: "read" | "write", path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new Failure(`cannot ${verb} ${path}: ${CAUSES[code] ?? message}`);
  }
}
