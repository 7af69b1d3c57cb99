// The form is full or closed, perhaps because of a send from this device whose reply was lost.

import { readDraft } from "./drafts.js";

const { token } = readDraft() || {};

function openAsSent() {
  const form = Object.assign(document.createElement("form"), { method: "post", action: "?restored" });
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "_token", value: token }));
  document.body.appendChild(form).submit();
}

if (token) {
  const asking = fetch("?restored", { method: "POST", body: new URLSearchParams({ _token: token }) });
  asking.then(({ status }) => status === 200 && openAsSent(), () => {});
}
