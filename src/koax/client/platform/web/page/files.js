// Lets the player choose or drop a file, and downloads one. Bytes travel as base64.

import { post } from "./input.js";

const DOWNLOAD_MILLISECONDS = 60_000;

let mostBytes = 0;

/** A file that cannot be read arrives empty, and the game says that it is no use. */
function read(file, eventName) {
  const reader = new FileReader();
  reader.onloadend = () => post(eventName, file.name, reader.result?.split(",")[1] ?? "");
  reader.readAsDataURL(file.slice(0, mostBytes));
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault(); // Or the browser would leave the game to show the file.
  for (const file of event.dataTransfer.files) read(file, "dropped");
});

export const commands = {
  limitFiles(bytes) {
    mostBytes = bytes;
  },
  chooseFile(suffixes) {
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    // A tablet's chooser greys out every file whose suffix its system does not know.
    if (!navigator.maxTouchPoints) chooser.accept = suffixes.join();
    chooser.onchange = () => read(chooser.files[0], "file");
    chooser.click();
  },
  offerFile(name, base64) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  },
};
