// Keeps conditional questions and totals in step with the answers.

import { followAnswers, form } from "./form.js";
import { applyLogic } from "./logic.js";

followAnswers(() => applyLogic(form));
