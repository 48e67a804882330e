import assert from "node:assert/strict";
import { test } from "node:test";
import "../../static/js/lib/words.ts";

test("a message without placeholders needs no facts", () => {
  assert.equal(_("Back"), "Back");
});

test("facts go in by name, in whatever order a language has them", () => {
  assert.equal(_("{earlier} before {names}", { names: "Purrear", earlier: 0 }), "0 before Purrear");
});

test("a player's name goes in as it is", () => {
  assert.equal(_("Saved: {names}.", { names: "$& {names}" }), "Saved: $& {names}.");
});
