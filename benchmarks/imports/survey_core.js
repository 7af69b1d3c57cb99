// Answers each survey at random in survey-core, and prints the answers and which questions were visible.
const { Model } = require("survey-core");
const { surveys, rounds } = JSON.parse(require("fs").readFileSync(0, "utf8"));

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const pick = (items) => items[Math.floor(random() * items.length)];

function answerTo(question) {
  const values = (question.visibleChoices ?? question.visibleRateValues)?.map((choice) => choice.value);
  if (question.getType() === "checkbox") return values.filter(() => random() < 0.4);
  if (question.getType() === "boolean") return random() < 0.5;
  if (values) return pick(values);
  if (question.inputType === "number") return pick([-1, 0, 1, 2, 3, 5, 10]);
  if (question.inputType === "date") return pick(["2030-05-09", "2030-05-10", "2030-05-11"]);
  return pick(["北京", "北京市", "上海", "yes", "Yes"]);
}

const isShown = (question) => question.isVisible && question.isParentVisible;

for (const survey of surveys) {
  const model = new Model(survey);
  const questions = model.getAllQuestions();
  const asked = questions.filter((question) => question.hasInput && !question.isReadOnly);
  for (let round = 0; round < rounds; round++) {
    const ready = asked.filter(() => random() > 0.15).map((question) => [question, answerTo(question)]);
    // Only visible questions are answered. Giving answers one by one would be far slower.
    let [answers, before] = [Object.fromEntries(ready.map(([question, value]) => [question.name, value])), ""];
    while (JSON.stringify(answers) !== before) {
      before = JSON.stringify(answers);
      model.data = JSON.parse(before);
      answers = Object.fromEntries(ready.filter(([one]) => isShown(one)).map(([one, value]) => [one.name, value]));
    }
    console.log(JSON.stringify({ answers, visible: questions.filter(isShown).map((question) => question.name) }));
  }
}
