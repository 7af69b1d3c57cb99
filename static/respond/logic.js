// Shows, hides and calculates as the respondent answers. It mirrors forms_backend/definition, which has the last word.

let rules;

/** What the form's controls now hold, and what follows from it. */
export function stateOf(form) {
  rules = JSON.parse(form.ownerDocument.getElementById("rules").textContent);
  return { rules, ...follow(form) };
}

/** Brings the page into line with what the form's controls now hold. */
export function applyLogic(form) {
  const { shown, results } = stateOf(form);
  for (const block of form.querySelectorAll("[data-key], [data-page]")) {
    const key = block.dataset.key ?? block.dataset.page;
    if (shown.has(key)) block.hidden = !shown.get(key);
    const output = results.has(key) && block.querySelector("output");
    // Writing the same text again would make screen readers repeat it.
    if (output && output.textContent !== results.get(key)) output.textContent = results.get(key);
  }
}

// By type, for an element that holds others. row-logic.js adds the one for a repeating group.
export const followers = {};
// Each tells whether earlier answers rule an answer out. ties.js adds one.
export const refusals = [];

function follow(form) {
  const posted = new FormData(form);
  const [shown, results, answers, prices, sums] = [new Map(), new Map(), new Map(), new Map(), new Map()];
  let [pageIsShown, hasEnded] = [true, false];
  const worthOf = (key) => sums.get(key) ?? (isDay(key) ? dayOf(answers.get(key)) : worth(answers.get(key), prices.get(key)));

  function step(element) {
    const applies = shown.get(element.match_field) !== false && (!element.show_if || holds(element.show_if, answers));
    if (element.type === "page_break") pageIsShown = applies && !(hasEnded && element.show_if);
    shown.set(element.key, pageIsShown && applies && (!hasEnded || element.type === "hidden"));
    if (!shown.get(element.key)) return;
    hasEnded ||= element.type === "ending";
    if (element.elements) {
      followers[element.type](element, { step, worthOf, rules, posted, shown, answers, sums });
    } else if (element.type === "calculated") {
      const digits = resultOf(element, worthOf);
      answers.set(element.key, digits && Number(digits));
      results.set(element.key, digits ? written(digits, element) : "—");
    } else if (element.kind) {
      const answer = read(element, posted);
      answers.set(element.key, refusals.some((refuses) => refuses(element, answer, answers, form)) ? null : answer);
      prices.set(element.key, element.prices);
    }
  }

  [...rules.elements].forEach(step);
  return { shown, results, answers };
}

// Reading: as in forms_backend/fields. Null stands for a blank, and for an answer that would be refused.

export function read(element, posted) {
  const { key, kind, type } = element;
  if (type === "file") {
    const isKept = posted.getAll(`${key}.kept`).length > posted.getAll(`${key}.remove`).filter(Boolean).length;
    return isKept || posted.getAll(key).some((file) => file.name) || null;
  }
  if (kind === "compound") {
    return [...posted].some(([name, text]) => (name === key || name.startsWith(`${key}.`)) && text.trim()) || null;
  }
  if (kind === "choices") {
    const chosen = [...new Set(posted.getAll(key))].filter(Boolean);
    if (chosen.some((value) => element.alone?.includes(value))) return chosen.length === 1 ? chosen : null;
    return chosen.length && isWithin(chosen.length, element) ? chosen : null;
  }
  const typed = posted.getAll(key).pop() ?? "";
  const entry = type.startsWith("password") ? typed : typed.trim();
  if (type === "consent") return entry === "yes";
  if (!entry) return element.default ?? null;
  if (kind === "boolean") return entry === "yes";
  const answer = kind === "number" ? parseNumber(narrow(entry)) : tidy(entry, element);
  if (answer === null || (element.integer && !Number.isInteger(answer))) return null;
  return isWithin(answer, element) ? answer : null;
}

function isWithin(value, { min = value, max = value }) {
  return min <= value && value <= max;
}

function tidy(entry, { type, shape, joiner }) {
  if (shape) {
    const found = new RegExp(`^(?:${shape})$`).exec(narrow(entry).replace(/[\s-]/g, "").toUpperCase());
    return found && (found.slice(1).filter(Boolean).join(joiner) || found[0]);
  }
  if (type === "email") return narrow(entry).replace(/@[^@]*$/, (domain) => domain.toLowerCase());
  if (type === "phone") return narrow(entry).replace(/[\s()./-]/g, "");
  if (type === "url") return /^[a-z][a-z0-9+.-]*:\/\//i.test(entry) ? entry : `https://${entry.replace(/^\/\//, "")}`;
  return entry.replace(/\r\n?/g, "\n");
}

function narrow(text) {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2010-\u2014\u2212]/g, "-")
    .replace(/[\u00a0\u2009\u202f\u3000]/g, " ")
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066\u2069\ufeff]/g, "")
    .replace(/。/g, ".")
    .replace(/\p{Nd}/gu, asciiDigit)
    .trim();
}

/** Unicode lays out each script's digits from 0 to 9, so the distance from the start of the run is the value. */
function asciiDigit(digit) {
  let start = digit.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start -= 1;
  return (digit.codePointAt(0) - start) % 10;
}

function parseNumber(entry) {
  const plain = withPoint(entry);
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(plain)) return null;
  const [whole, fraction = ""] = plain.replace(/^[+\-0]+/, "").split(".");
  return (whole + fraction.replace(/0+$/, "")).length > rules.digits ? null : Number(plain);
}

function withPoint(entry) {
  const usesComma = rules.mark === ",";
  const spelling = usesComma ? entry.replace(/[.,]/g, (mark) => (mark === "," ? "." : ",")) : entry;
  const isGrouped = /^[+-]?[1-9](\d{0,2}([, '’]\d{3})+|\d?(,\d{2})+,\d{3})(\.\d*)?$/.test(spelling);
  if (isGrouped) return spelling.replace(/[, '’]/g, "");
  return usesComma || /^[+-]?(\d+,\d{0,2}|0?,\d+)$/.test(entry) ? entry.replace(/,/g, ".") : entry;
}

// Conditions: as in conditions.py.

function holds(condition, answers) {
  if (condition.all) return condition.all.every((part) => holds(part, answers));
  if (condition.any) return condition.any.some((part) => holds(part, answers));
  if (condition.not) return !holds(condition.not, answers);
  const [answer, { op, value }] = [answers.get(condition.field) ?? null, condition];
  if (answer === null) return false;
  if (op === "answered") return true;
  if (op === "includes" && typeof answer === "string") return typeof value === "string" && answer.includes(value);
  if (["equals", "includes", "not_equals"].includes(op)) return [answer].flat().includes(value) !== (op === "not_equals");
  if (typeof answer !== typeof value || typeof value === "boolean") return false;
  return { gt: answer > value, gte: answer >= value, lt: answer < value, lte: answer <= value }[op];
}

// Formulas: as in formulas.py. A fraction is [numerator, denominator] in BigInt, so 0.1 + 0.2 is 0.3.

export const OPERATIONS = {
  sum: ([a, b], [c, d]) => [a * d + c * b, b * d],
  difference: ([a, b], [c, d]) => [a * d - c * b, b * d],
  product: ([a, b], [c, d]) => [a * c, b * d],
  quotient: ([a, b], [c, d]) => [a * d, d && b * c], // once a denominator is zero, it stays so
};

function fraction(number) {
  const [, whole, decimals = "", exponent = 0] = /^(-?\d+)(?:\.(\d+))?(?:e(.+))?$/.exec(number);
  return [BigInt(whole + decimals), 10n ** BigInt(decimals.length - exponent)];
}

function worth(answer, prices = []) {
  if (typeof answer === "number" || typeof answer === "boolean") return fraction(Number(answer));
  const chosen = prices.filter(([value]) => [answer].flat().includes(value));
  return chosen.map(([, price]) => fraction(price)).reduce(OPERATIONS.sum, [0n, 1n]);
}

const isDay = (key) => rules.elements.some((element) => element.key === key && element.type === "date");
const dayOf = (date) => (date ? fraction(Date.parse(date) / 864e5) : null);

function evaluate(formula, worthOf) {
  if (typeof formula === "number") return fraction(formula);
  const [[operation, operand]] = Object.entries(formula);
  if (operation === "field") return worthOf(operand);
  const parts = operand.map((part) => evaluate(part, worthOf));
  return parts.includes(null) ? [0n, 1n] : parts.reduce(OPERATIONS[operation]); // no days until both dates are given
}

/** In digits, such as "-12.50", or null. */
function resultOf({ formula, decimals }, worthOf) {
  const exact = formula === undefined ? [0n, 0n] : (evaluate(formula, worthOf) ?? [0n, 1n]);
  const [top, bottom] = exact.map((part) => (part < 0n ? -part : part));
  if (!bottom) return null;
  const scale = 10n ** BigInt(decimals);
  const units = (2n * top * scale + bottom) / (2n * bottom);
  if (units / scale >= 10n ** BigInt(rules.digits)) return null;
  const minus = units && exact[0] * exact[1] < 0n ? "-" : "";
  return `${minus}${units / scale}.${String(scale + (units % scale)).slice(1)}`;
}

function written(digits, { padded, money }) {
  const [before, after, group, point] = money ?? ["", "", "", "."];
  const [, minus, whole, decimals] = /^(-?)(\d+)\.(\d*)$/.exec(digits);
  const tail = padded ? decimals : decimals.replace(/0+$/, "");
  return `${minus}${before}${whole.replace(/\B(?=(\d{3})+$)/g, group)}${tail && point}${tail}${after}`;
}
