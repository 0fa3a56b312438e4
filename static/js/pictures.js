// Saves and copies files that the server makes.
import { fetchPatiently } from "./progress.js";

/**
 * Fetches a file as a blob. On failure, the error's cause is the server's explanation, if any.
 * @param {string} address
 */
export async function fetchFile(address) {
  const response = await fetchPatiently(address);
  if (response.ok) return response.blob();
  const advice = response.headers.get("Error-Advice");
  throw new Error(response.statusText, { cause: advice && decodeURIComponent(advice) });
}

/** Saves a blob as a download. @type {(file: Blob, name: string) => undefined} */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Copies the PNG at an address to the clipboard, and returns whether that worked.
 * @param {string} address
 */
export async function copyImage(address) {
  const picture = fetchFile(address);
  try {
    // Pass the promise without awaiting it: Safari allows the write only during the click.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    return true;
  } catch {
    return copyAsMarkup(await picture);
  }
}

/**
 * Copies a picture as an <img> tag, which editors paste as a picture. Over plain HTTP, a page may
 * copy markup but not an image.
 * @param {Blob} picture
 */
async function copyAsMarkup(picture) {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onload = resolve;
    reader.readAsDataURL(picture);
  });
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/html", `<img src="${reader.result}">`);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}
