// Saves and copies files that the server makes.

/**
 * Throws an error whose cause is the server's own explanation, if it gave one.
 * @param {string} address
 */
export async function fetchFile(address) {
  const response = await fetch(address);
  if (response.ok) return response.blob();
  const advice = response.headers.get("Error-Advice");
  throw new Error(response.statusText, { cause: advice && decodeURIComponent(advice) });
}

/** @type {(file: Blob, name: string) => undefined} */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} address Of a PNG. */
export async function copyImage(address) {
  const picture = fetchFile(address);
  try {
    // As a promise, because Safari allows the write only within the click.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    return true;
  } catch {
    return copyAsMarkup(await picture);
  }
}

/**
 * Over plain HTTP a page may copy only markup, which editors paste as a picture.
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
