/** Saving the house that this browser keeps as a file, and putting one back. */

import { MARK } from "../bettor/private-link.js";
import { playAs, Refusal, token } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { locale, t } from "../lib/text.js";
import { askFirst } from "../ui/ask-first.js";
import { button } from "../ui/controls.js";
import { note, section } from "../ui/dialog.js";
import { fileButton, saveFile } from "../ui/files.js";
import { explainRefusal } from "../ui/notices.js";
import { addressOf, ask, house } from "./transport.js";

const MOST_MEGABYTES = 200;

/** @param {import("./worker.js").Order} order */
async function demand(order) {
  const response = await ask(house, order);
  if (!response.ok) throw Refusal.from(await response.json(), response.status);
  return response;
}

async function saveBackup() {
  const file = await (await demand({ kind: "backup", token: token(), language: locale })).blob();
  saveFile(`baccarat-${new Date().toISOString().slice(0, 10)}.sqlite3`, file);
}

/** @param {File} file */
async function restore(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Refusal(
      "too_large",
      t("A backup may be at most {most} MB.", { most: MOST_MEGABYTES }),
    );
  const agreed = await askFirst(
    t("Restore this backup?"),
    [t("It replaces your tables, history and play money. Those are saved as a file first.")],
    { no: t("Keep what I have"), yes: t("Restore it") },
  );
  if (!agreed) return;
  await saveBackup();
  const body = new Uint8Array(await file.arrayBuffer());
  const owner = await (await demand({ kind: "restore", body, language: locale })).text();
  house.stop("stopped");
  if (owner) await playAs(owner);
  location.assign(addressOf(""));
}

export function backupSection() {
  const chooser = fileButton(t("Restore a backup"), (file) =>
    explainRefusal(chooser, () => restore(file)),
  );
  return section(
    t("Backup"),
    note(
      t("Only this browser has your tables, history and play money. Clearing its data ends them."),
    ),
    h("div", { class: "row" }, button(t("Save a backup"), saveBackup), chooser),
    note(
      t(
        "To move to a server, give the file to “baccarat restore”, and open the server’s address with this at its end:",
      ),
    ),
    h("input", {
      class: "input",
      readonly: true,
      value: `/${MARK}${token()}`,
      "aria-label": t("Your private link"),
    }),
  );
}
