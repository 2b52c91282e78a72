import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chance,
  money,
  percent,
  shortMoney,
  signedMoney,
  toAmount,
  toCents,
  totalCents,
} from "../../src/baccarat/web/static/lib/money.js";

test("every amount comes back from the wire as the same cents", () => {
  for (const base of [-5000, 0, 1e11]) {
    for (let cents = base; cents < base + 5000; cents++) {
      assert.equal(toCents(toAmount(cents)), cents);
    }
  }
  assert.equal(toAmount(1250), "12.50");
  assert.equal(totalCents({ tie: "0.10", banker: "0.20", player: "-19.99" }), -1969);
});

for (const [format, values, shown] of [
  [money, ["5000.00", "12.50", 5, -100, "-0.00"], ["5,000", "12.50", "0.05", "−1", "0"]],
  [signedMoney, ["9.50", 0, -11], ["+9.50", "0", "−0.11"]],
  [shortMoney, [25_00, 5000_00, 1250_00], ["25", "5K", "1.25K"]],
  [percent, [0.010579, -0.002], ["1.06%", "−0.20%"]],
  [chance, [0, 0.44625, 0.9999, 1], ["0%", "44.6%", "100.0%", "100%"]],
]) {
  test(`${format.name} writes ${shown.join(" ")}`, () => {
    assert.deepEqual(
      values.map((value) => format(value)),
      shown,
    );
  });
}
