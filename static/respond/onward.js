// Takes the respondent on to the owner's page. Most sites refuse to be framed, so the whole window goes there.

const address = document.getElementById("onward").href;
// Not every browser lets a frame move the page around it. ../embed.js can, if it is there.
if (parent !== window) parent.postMessage({ formagent: "leave", address }, "*");
try {
  top.location.replace(address);
} catch {
  location.replace(address);
}
