// Another lesson, or another part of it, is read from the top, as another page would be.
export default function ({ data }) {
  const view = JSON.stringify(data);
  if (view !== window.workbenchLessonView) document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  window.workbenchLessonView = view;
}
