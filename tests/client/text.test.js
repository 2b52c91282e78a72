import assert from "node:assert/strict";
import { mock, test } from "node:test";

let loads = 0;

/** A fresh copy of the module, which gets this answer when it asks for its catalogue. */
async function load(answer) {
  const fetching = mock.method(globalThis, "fetch", answer);
  const text = await import(`../../src/baccarat/web/static/lib/text.js?${loads++}`);
  fetching.mock.restore();
  return text;
}

const polishForm = (n) =>
  n === 1 ? 0 : n % 10 > 1 && n % 10 < 5 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2;
const polish = await load(async () =>
  Response.json({
    language: "pl",
    messages: {
      "{name} takes seat {seat}.": ["Miejsce {seat}: {name}."],
      "{count} card": ["{count} karta", "{count} karty", "{count} kart"],
      Deal: ["Rozdanie"],
      "verb\u0004Deal": ["Rozdaj"],
    },
    plural_forms: Array.from({ length: 200 }, (_, n) => polishForm(n)),
  }),
);
const cards = ({ plural }, counts) =>
  counts.map((count) => plural("{count} card", "{count} cards", { count }));

for (const [name, answer] of Object.entries({
  offline: () => Promise.reject(new TypeError("offline")),
  refused: async () => Response.json({ code: "not_found" }, { status: 404 }),
  garbled: async () => new Response("<html>"),
})) {
  test(`with the catalogue ${name}, messages are in English`, async () => {
    const text = await load(answer);
    assert.equal(text.locale, "en");
    assert.equal(text.t("Seat {seat}", { seat: 0 }), "Seat 0");
    assert.deepEqual(cards(text, [0, 1, 1200]), ["0 cards", "1 card", "1,200 cards"]);
    assert.equal(text.list(["A", "B", "C"], "unit"), "A, B, C");
    assert.equal(text.sentences("One.", false, "", "Two."), "One. Two.");
  });
}

test("a translation may reorder its arguments, which are never read as templates", () => {
  const said = polish.t("{name} takes seat {seat}.", { name: "{seat} $&", seat: 3 });
  assert.equal(said, "Miejsce 3: {seat} $&.");
});

test("a context picks its own translation", () => {
  const { t, tIn } = polish;
  assert.deepEqual(
    [t("Deal"), tIn("verb", "Deal"), tIn("new", "Deal")],
    ["Rozdanie", "Rozdaj", "Deal"],
  );
});

test("plurals follow the catalogue, beyond the counts that it lists", () => {
  const forms = ["1 karta", "2 karty", "5 kart", "201 kart", "412 kart", "422 karty"];
  assert.deepEqual(cards(polish, [1, 2, 5, 201, 412, 422]), forms);
});

test("an untranslated message keeps its English, with the language's numbers and lists", () => {
  assert.equal(polish.t("Worth {worth}", { worth: 1.5 }), "Worth 1,5");
  assert.equal(polish.t("constructor"), "constructor");
  assert.equal(polish.list(["A", "B"], "or"), "A lub B");
});

test("sentences have no space between them in Chinese", async () => {
  const catalogue = { language: "zh-Hans", messages: {}, plural_forms: [] };
  const { sentences } = await load(async () => Response.json(catalogue));
  assert.equal(sentences("一。", "二。"), "一。二。");
});
