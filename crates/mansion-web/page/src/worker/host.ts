/** What the engine asks of the worker around it. */

/** How far long work has come. */
export interface Progress {
  words: string;
  share: number | undefined;
}

/** A file that the user dropped, with its path among the dropped folders. */
export interface Dropped {
  path: string;
  file: File;
}

const PROGRESS_INTERVAL = 100;
/** A read is slow to start and quick to go on, and a zip's contents are read in small pieces. */
const READ_AHEAD = 256 << 10;

let dropped: Dropped[] = [];
let lastRead = { file: -1, offset: 0, bytes: new Uint8Array() };
let listener: (progress: Progress) => void = () => undefined;
let toldAt = 0;

export function readFrom(files: Dropped[]): void {
  dropped = files;
  lastRead.file = -1;
}

export function readDropped(file: number, offset: number, buffer: Uint8Array): number {
  const isHeld = offset >= lastRead.offset && offset < lastRead.offset + lastRead.bytes.length;
  if (file !== lastRead.file || !isHeld) {
    const end = offset + Math.max(buffer.length, READ_AHEAD);
    const piece = dropped[file]?.file.slice(offset, end) ?? new Blob();
    lastRead = {
      file,
      offset,
      bytes: new Uint8Array(new FileReaderSync().readAsArrayBuffer(piece)),
    };
  }
  const bytes = lastRead.bytes.subarray(offset - lastRead.offset).subarray(0, buffer.length);
  buffer.set(bytes);
  return bytes.length;
}

export function listenForProgress(onProgress: (progress: Progress) => void): void {
  listener = onProgress;
}

/** Whether it has been long enough since the page last heard of progress. */
export function isProgressDue(): boolean {
  const isDue = performance.now() - toldAt >= PROGRESS_INTERVAL;
  if (isDue) toldAt = performance.now();
  return isDue;
}

export function showProgress(words: string, share: number | undefined): void {
  if (isProgressDue()) listener({ words, share });
}
