// Another hand-in, student, lesson or part of one is read from the top, as another page would be.
export default function ({ data }) {
  const view = JSON.stringify(data);
  if (view !== window.workbenchTeacherView) document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  window.workbenchTeacherView = view;
}
