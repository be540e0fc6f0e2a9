// Prints the value of a script, as QuickJS works it out.
import { readFileSync } from "node:fs";
import { getQuickJS } from "quickjs-emscripten";

console.log((await getQuickJS()).evalCode(readFileSync(process.argv[2], "utf8")));
