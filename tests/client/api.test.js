import assert from "node:assert/strict";
import { test } from "node:test";
import { call, signIn, tableConnection, token } from "../../src/baccarat/web/static/lib/api.js";
import { tokensFor } from "../../src/baccarat/web/static/lib/keyring.js";
import { remember } from "../../src/baccarat/web/static/lib/storage.js";

/** Gives these answers in turn. Returns a function that lists the requests so far. */
function serve(context, ...answers) {
  const { mock } = context.mock.method(globalThis, "fetch", async () => {
    const answer = answers.shift();
    if (answer instanceof Error) throw answer;
    return answer instanceof Response ? answer : Response.json(answer);
  });
  return () => mock.calls.map(({ arguments: [address, options] }) => ({ address, ...options }));
}

test("what is given goes into the path, the query or the body", async (context) => {
  const sent = serve(context, {}, {});
  await call("GET /api/{id}/odds", { id: "a/b", coups: 0, before: null });
  await call("PATCH /api/me", { body: { name: "Ann" } });
  assert.deepEqual(
    sent().map(({ method, address, body }) => [method, address, body]),
    [
      ["GET", "/api/a%2Fb/odds?coups=0", undefined],
      ["PATCH", "/api/me", '{"name":"Ann"}'],
    ],
  );
});

test("every failure is a refusal, with the server's facts if it sent any", async (context) => {
  const facts = { code: "bad_amount", message: "Unit: No.", reason: "No.", field: "unit" };
  for (const [answer, refusal] of [
    [Response.json(facts, { status: 400 }), { ...facts, status: 400 }],
    [new Response("Bad gateway", { status: 502 }), { code: "failed", status: 502 }],
    [new Response('{"cut off'), { code: "offline", status: 0 }],
    [new TypeError("Failed to fetch"), { code: "offline", status: 0 }],
  ]) {
    serve(context, answer);
    await assert.rejects(call("GET /api/me"), refusal);
  }
});

test("no token is lost, whether the house is down or does not know it", async (context) => {
  remember("token", "old");
  const unknown = Response.json({ code: "unknown_token" }, { status: 401 });
  const down = [{ id: "b" }, new TypeError("offline")];
  const sent = serve(context, ...down, { id: "b" }, unknown, { token: "new" }, { name: "Ann" });
  await assert.rejects(signIn(), { code: "offline" });
  assert.deepEqual(tokensFor("b"), ["old"]);
  assert.deepEqual(await signIn(), { name: "Ann" });
  assert.equal(sent().at(-1).headers.get("Authorization"), "Bearer new");
  assert.deepEqual([token(), tokensFor("b"), tokensFor("a")], ["new", ["new", "old"], ["old"]]);
});

test("what is not a token in storage is passed over", () => {
  remember("token", 7);
  remember("tokens.c", [null, "line\nbreak", "good"]);
  remember("tokens.d", { not: "a list" });
  assert.deepEqual([tokensFor("c"), tokensFor("d")], [["good"], []]);
});

test("the socket asks for the page's language, and is quiet once hung up", () => {
  let socket;
  globalThis.location = { origin: "https://example.test" };
  globalThis.WebSocket = class {
    constructor(address) {
      socket = Object.assign(this, { address, close: () => this.onclose?.() });
    }
  };
  const heard = [];
  const on = { heard: (event) => heard.push(event), closed: () => heard.push("closed") };
  const hangUp = tableConnection("abc").listen(7, on);
  socket.onmessage({ data: '{"number": 8}' });
  hangUp();
  assert.equal(socket.address, "wss://example.test/api/tables/abc/events?after=7&lang=en");
  assert.deepEqual(heard, [{ number: 8 }]);
});
