import { button } from "./buttons.js";
import { h } from "./dom.js";

const tray = h("div", "notices");
const speaker = h("div", { className: "unseen", role: "status" });
document.body.append(tray, speaker);

/** Tells a screen reader what others see happen. */
export function announce(text: string): void {
  speaker.textContent = text;
}

/** With a `text`, only a remark that says it. */
export function clearRemark(text?: string): void {
  const shown = tray.querySelector(".remark");
  if (text === undefined || shown?.textContent === text) shown?.remove();
}

/** Shows a remark that goes away by itself. */
export function remark(text: string): void {
  clearRemark();
  const notice = tray.appendChild(h("p", "notice remark", text));
  announce(text);
  setTimeout(() => notice.remove(), 2500);
}

/** Shows a problem until it is dismissed, once however often it happens. */
export function warn(text: string): void {
  if ([...tray.querySelectorAll(".problem p")].some((shown) => shown.textContent === text)) return;
  const notice = h("div", { className: "notice problem", role: "alert" }, h("p", {}, text));
  notice.append(button("close", "Dismiss", () => notice.remove(), "round"));
  tray.append(notice);
}
