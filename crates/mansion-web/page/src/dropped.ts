/** Lists the files that the user has chosen or dropped, and reads none of them. */

import type { Dropped } from "./worker/host.ts";

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> };

export function chosenFiles(list: FileList | null): Dropped[] {
  return [...(list ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

export async function droppedFiles(transfer: DataTransfer): Promise<Dropped[]> {
  const items: Item[] = [...transfer.items];
  if (!items.some((item) => item.webkitGetAsEntry()?.isDirectory))
    return chosenFiles(transfer.files);
  // Chromium refuses entries to a page that is opened from disk, and only Chromium has handles.
  const lists = items.map(
    (item) => item.getAsFileSystemHandle?.().then(inHandle) ?? inEntry(item.webkitGetAsEntry()),
  );
  return (await Promise.all(lists)).flat();
}

async function inHandle(handle: Handle | null, folder = ""): Promise<Dropped[]> {
  if (!handle) return [];
  const path = folder + handle.name;
  if (handle.kind === "file") return [{ path, file: await handle.getFile() }];
  const lists = [];
  for await (const child of handle.values()) lists.push(inHandle(child as Handle, `${path}/`));
  return (await Promise.all(lists)).flat();
}

async function inEntry(entry: FileSystemEntry | null): Promise<Dropped[]> {
  if (!entry) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (more.length === 0) return (await Promise.all(children.map(inEntry))).flat();
    children.push(...more);
  }
}
