/** Saving a file that the page has made. */

export function download(name: string, contents: Blob): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(contents);
  anchor.download = name;
  anchor.click();
}
