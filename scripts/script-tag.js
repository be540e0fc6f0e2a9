// What `tilefall` is in the file for a `<script>` tag: every entry point that needs neither Node nor another package.
export * from "../src/index.js";
export * as lean from "../src/lean/index.js";
export * as replay from "../src/replay/index.js";
export * as timeline from "../src/timeline/index.js";
export * as gestures from "../src/gestures/index.js";
export * as controller from "../src/controller/index.js";
export * as dom from "../src/dom/index.js";
export * as duel from "../src/duel/index.js";
export * as host from "../src/host/index.js";
export * as bots from "../src/bots/index.js";
export * as generate from "../src/generate/index.js";
