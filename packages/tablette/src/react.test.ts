// @vitest-environment jsdom
import { act, createElement, lazy } from "react";
import { createRoot } from "react-dom/client";
import { expect, test, vi } from "vitest";
import type { ModuleSurfaceProps } from "./index.js";
import { descriptor } from "./module.fixture.js";
import { ModuleSurfaceHost, type ModuleSurfaceHostProps } from "./react.js";

vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);

function mount() {
  const page = document.createElement("div");
  const root = createRoot(page, { onCaughtError() {} });
  const draw = (props: ModuleSurfaceHostProps) => act(async () => root.render(createElement(ModuleSurfaceHost, props)));
  return { page, draw };
}

const Ask = ({ onUse }: ModuleSurfaceProps) =>
  createElement("button", { type: "button", onClick: () => onUse?.("Map it") }, "Ask");

test("a lazy Surface is drawn and hands its prompt back", async () => {
  const { page, draw } = mount();
  const onUse = vi.fn();
  await draw({ module: descriptor("a", { Surface: lazy(async () => ({ default: Ask })) }), onUse });
  page.querySelector("button")?.click();
  expect(onUse).toHaveBeenCalledWith("Map it");
});

test("a Surface that throws becomes an alert, and the next module is drawn afresh", async () => {
  const { page, draw } = mount();
  const Surface = () => {
    throw new Error("<b>burnt</b>");
  };
  await draw({ module: descriptor("a", { Surface }) });
  expect(page.querySelector("[role=alert]")?.textContent).toBe("Bakery could not be shown: <b>burnt</b>");
  await draw({ module: descriptor("b", { Surface: Ask }) });
  expect(page.textContent).toBe("Ask");
  await draw({ module: descriptor("c") });
  expect(page.innerHTML).toBe("");
});
