// Takes the respondent on to the owner's page. Most sites refuse to be framed, so the whole window goes there.

const address = document.getElementById("onward").href;
try {
  top.location.replace(address);
} catch {
  // The browser does not let this frame move the page around it, so only the frame moves.
  location.replace(address);
}
