// Shows the server's markup, in which all text is escaped, and reports clicks on its choices.
export default function ({ parentElement, data, setTriggerValue }) {
  const box = (parentElement.box ??= parentElement.appendChild(document.createElement("div")));
  box.onclick = (event) => {
    const button = event.target.closest("[data-choice]");
    if (button && event.detail < 2) setTriggerValue("choice", Number(button.dataset.choice));
  };
  if (box.markup === data.markup) return;
  const focused = box.querySelector(":focus")?.dataset.choice;
  box.innerHTML = box.markup = data.markup;
  box.querySelector(`[data-choice="${focused}"]`)?.focus({ preventScroll: true });
}
