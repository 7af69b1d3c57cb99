document.getElementById("print-response").addEventListener("click", () => print());
