// Lets the player choose a file or drop a file or folder, and downloads one. Bytes travel as base64.

import { post } from "./input.js";

const DOWNLOAD_MILLISECONDS = 60_000;

/** More than a mod may have, so that a folder which is cut short here is refused by the game. */
const MOST_FILES = 2_001;

let mostBytes = 0;

/** A file that cannot be read arrives empty, and the game says that it is no use. */
function base64Of(file, most = mostBytes) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file.slice(0, most));
  });
}

/** Each file in a folder with its path, except the hidden ones. */
async function* filesIn(folder, path) {
  const reader = folder.createReader();
  const nextBatch = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let batch; (batch = await nextBatch()).length; ) {
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      const inner = `${path}/${entry.name}`;
      if (entry.isDirectory) yield* filesIn(entry, inner);
      else yield [inner, await new Promise((resolve) => entry.file(resolve, () => resolve(new Blob())))];
    }
  }
}

async function passOnDropped(file, entry) {
  const found = entry?.isDirectory ? filesIn(entry, file.name) : [[file.name, file]];
  const files = new Map();
  let room = mostBytes;
  for await (const [path, each] of found) {
    files.set(path, await base64Of(each, room));
    room -= each.size;
    if (room <= 0 || files.size === MOST_FILES) break;
  }
  post("dropped", file.name, Object.fromEntries(files));
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault(); // Or the browser would leave the game to show the file.
  for (const item of event.dataTransfer.items) {
    if (item.kind === "file") passOnDropped(item.getAsFile(), item.webkitGetAsEntry());
  }
});

export const commands = {
  limitFiles(bytes) {
    mostBytes = bytes;
  },
  chooseFile(suffixes) {
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    // A tablet's chooser greys out every file whose suffix its system does not know.
    if (!navigator.maxTouchPoints) chooser.accept = suffixes.join();
    chooser.onchange = async () => post("file", chooser.files[0].name, await base64Of(chooser.files[0]));
    chooser.click();
  },
  offerFile(name, base64) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  },
};
