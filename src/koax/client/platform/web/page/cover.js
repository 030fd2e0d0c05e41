// The cover that shows the title, while the game loads and after it has stopped.

import manifest from "./manifest.js";

const element = (id) => document.getElementById(id);
const spoken = Object.keys(manifest.text);
const language =
  navigator.languages
    .map((wanted) => spoken.find((each) => each.slice(0, 2) === wanted.slice(0, 2)))
    .find(Boolean) ?? "en";

/** One of the messages in website/page_text.py, in the browser's language. */
export function say(message, values = {}) {
  return manifest.text[language][message].replace(/{(\w+)}/g, (_, name) => values[name]);
}

export function showProgress(share, message, values) {
  if (element("progress").hidden) return; // One download has failed, while the others go on.
  element("progress").value = share;
  element("status").textContent = say(message, values);
}

export function showEnd(message, values) {
  element("status").textContent = say(message, values);
  element("progress").hidden = true;
  element("cover").hidden = element("again").hidden = false;
  element("again").focus();
}

export function uncover() {
  element("cover").hidden = true;
}

document.documentElement.lang = language.replace("_", "-");
element("motto").textContent = say("motto");
element("again").textContent = say("again");
element("again").onclick = () => location.reload();
showProgress(0, "starting");
