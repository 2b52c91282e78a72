/** A user's own file of shoes: taken by drop, paste or choice, then audited and exported. */

import { Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { button } from "../../ui/controls.js";
import { note } from "../../ui/dialog.js";
import { base64, fileButton, saveFile } from "../../ui/files.js";
import { announce } from "../../ui/notices.js";
import { jobBar, startButton } from "../shared/asking.js";
import { faultHome, field, form, textArea, withRefusal } from "../shared/fields.js";
import { box, panel } from "../shared/layout.js";
import { memo } from "../shared/page.js";
import { auditReport, saySummary } from "./audit.js";
import { readingSettings } from "./reading.js";
import { shoeOpener } from "./shoe-list.js";
import { fileRequest, NO_FILE, UNREAD } from "./state.js";

/** @typedef {import("./index.js").ScorecardPage} Page */
/** @typedef {NonNullable<import("./state.js").State["audit"]>} Audit */

/** A file may be dropped anywhere on the page. @param {Page} page */
export function catchFiles(page) {
  /** @param {DragEvent} event */
  function drag(event) {
    if (!page.element.isConnected || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [dropping, [file]] = [event.type === "dragover", event.dataTransfer.files];
    if (dropping !== page.state.dropping) page.set({ dropping });
    if (event.type === "drop" && file) takeFile(page, file);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, drag);
  }
}

/** @param {Page} page @param {File} given */
export async function takeFile(page, given) {
  const most = page.catalogue.limits.file_bytes;
  for (const job of [page.fileJob, page.replayJob]) job.abandon();
  page.set(NO_FILE);
  const content = given.size <= most && (await base64(given));
  if (content) {
    page.set({ file: { name: given.name.slice(0, 200), content } });
    return audit(page);
  }
  const why =
    given.size > most
      ? t("That file is over {size} MB. Split it, and try each part.", { size: most / 1e6 })
      : t("There is nothing there to read. Paste some results, or choose one file.");
  page.set({ fileRefusal: new Refusal("bad_file", why) });
  page.reveal(".records .fault");
}

/** @param {Page} page */
async function audit(page) {
  const { file, reading } = page.state;
  if (!file) return;
  page.replayJob.abandon();
  page.set(UNREAD);
  const [asked, rules] = [fileRequest(file, reading), page.rules()];
  const answer = await page.fileJob.run("POST /api/lab/audit", { body: { ...asked, rules } });
  if (!answer) return;
  const hadFocus = document.activeElement?.closest(".reading");
  if (answer instanceof Refusal) page.set({ fileRefusal: answer, remedy: answer.remedy });
  else {
    page.set({ audit: { asked, decks: rules.decks, answer }, remedy: [] });
    announce(saySummary(answer));
  }
  if (hadFocus || page.state.remedy?.length) page.focus(".reading :is(select, input, summary)");
  page.reveal(".records", "start");
}

/** @param {Page} page @param {Audit} audit @param {"csv" | "json"} to */
async function save(page, { asked }, to) {
  const answer = await page.fileJob.run("POST /api/lab/export", { body: { ...asked, to } });
  if (answer instanceof Refusal) throw answer;
  const name = t("{name} (clean)", { name: asked.name.replace(/\.\w+$/, "") });
  if (answer) saveFile(`${name}.${to}`, answer.text);
}

/** @param {Page} page */
const chooser = (page) => fileButton(t("Choose a file"), (file) => takeFile(page, file));

/** @param {Page} page */
function sources(page) {
  const { dropping, pasted, fileProgress } = page.state;
  const size = page.catalogue.limits.file_bytes / 1e6;
  const area = textArea(pasted, (pasted) => page.set({ pasted }), 3, "B B P T B P P B");
  return box(
    "sources",
    box(
      dropping ? "drop dropping" : "drop",
      h("p", {}, t("Drop a file here")),
      memo(chooser, page),
      note(t("Text, CSV, XLSX or JSON, up to {size} MB.", { size })),
    ),
    form(
      "rows paste",
      () => takeFile(page, new File([pasted], t("Pasted text"))),
      field(t("Or paste results or cards"), area),
      startButton(t("Audit"), fileProgress, ""),
    ),
  );
}

/** @param {Page} page */
export function records(page) {
  const { audit: audited, fileProgress, fileRefusal } = page.state;
  const lead = t(
    "Check a file of shoes for misdeals and slips, then replay a system on it. The server keeps no copy.",
  );
  const drawing = panel(
    "file",
    h("div", {}, h("h2", {}, t("Your own records")), note(lead)),
    sources(page),
    jobBar(fileProgress, page.fileJob.stop),
    faultHome(),
    readingSettings(page, () => audit(page)),
    audited && memo(auditReport, audited.answer, audited.decks),
    audited &&
      box(
        "row",
        shoeOpener(page, audited.answer),
        button(t("Export as CSV"), () => save(page, audited, "csv")),
        button(t("Export as JSON"), () => save(page, audited, "json")),
      ),
  );
  return withRefusal(fileRefusal, "file-fault", drawing);
}
