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

for (const survey of surveys) {
  const model = new Model(survey);
  for (let round = 0; round < rounds; round++) {
    model.data = {};
    const [answers, visible] = [{}, []];
    for (const question of model.getAllQuestions()) {
      if (!question.isVisible || !question.isParentVisible) continue;
      visible.push(question.name);
      if (!question.hasInput || question.isReadOnly || random() < 0.15) continue;
      question.value = answers[question.name] = answerTo(question);
    }
    console.log(JSON.stringify({ answers, visible }));
  }
}
