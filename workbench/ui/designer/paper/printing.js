// Prints or saves a document that the server has just made, once.
const done = new Set();

export default function ({ data }) {
  if (done.has(data.id)) return;
  done.add(data.id);
  (data.saveAs ? save : print)(data);
}

function print({ html }) {
  document.querySelector(".wb-printing")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "wb-printing";
  frame.sandbox = "allow-modals allow-same-origin"; // No scripts.
  frame.style = "position:fixed;width:0;height:0;border:0;visibility:hidden";
  frame.srcdoc = html;
  frame.onload = () => {
    // Phones say that they are done before they have drawn the pages.
    frame.contentWindow.addEventListener("afterprint", () => setTimeout(() => frame.remove(), 60_000));
    frame.contentWindow.print();
  };
  document.body.append(frame);
}

function save({ html, saveAs }) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: saveAs }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
