// Fails if a respondents' script uses syntax, a method or a global that the oldest supported browsers lack.
// Needs Debian's node-acorn and node-mdn-browser-compat-data:  NODE_PATH=/usr/share/nodejs node .ci/oldest-browser.js

const fs = require("fs");
const acorn = require("acorn");
const walk = require("acorn-walk");
const compat = require("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 14, safari: 14, chrome: 86, firefox: 79 }; // as in docs/responses.md
const ECMA_VERSION = 2021;
const TESTED_BEFORE_USE = ["DataTransfer"];
const files = ["static/embed.js", ...fs.readdirSync("static/respond").map((name) => `static/respond/${name}`)];

function isOldEnough({ __compat }) {
  const since = (browser) => [__compat.support[browser]].flat().map(({ version_added }) => `${version_added}`.replace("≤", ""));
  return Object.entries(OLDEST).every(([browser, oldest]) => since(browser).some((version) => parseFloat(version) <= oldest));
}

// Types are not known here, so a name passes if any built-in object has had it for long enough.
const old = new Set(TESTED_BEFORE_USE);
function note(features) {
  for (const [name, feature] of Object.entries(features)) {
    if (name === "__compat") continue;
    if (feature.__compat && isOldEnough(feature)) old.add(name);
    note(feature);
  }
}
[compat.api, compat.javascript.builtins].forEach(note);

const own = new Set();
const [called, faults] = [[], []];
for (const file of files.filter((name) => name.endsWith(".js"))) {
  const tree = acorn.parse(fs.readFileSync(file, "utf8"), { ecmaVersion: ECMA_VERSION, sourceType: "module", locations: true });
  walk.full(tree, (node) => {
    const place = `${file}:${node.loc.start.line}`;
    if (node.type === "MethodDefinition") own.add(node.key.name);
    if (/\(\?<[=!]/.test(node.regex?.pattern)) faults.push(`${place}: lookbehind`);
    if (node.callee?.type === "MemberExpression" && !node.callee.computed) called.push([place, node.callee.property.name]);
    if (node.type === "Identifier" && node.name in compat.api) called.push([place, node.name]);
    if (node.callee?.type === "Identifier" && node.callee.name in compat.javascript.builtins) called.push([place, node.callee.name]);
  });
}
// A method that the data does not know is newer than the data.
for (const [place, name] of called) if (!old.has(name) && !own.has(name)) faults.push(`${place}: ${name}`);

for (const fault of faults) console.error(`${fault} is too new for the oldest supported browsers`);
process.exitCode = faults.length ? 1 : 0;
