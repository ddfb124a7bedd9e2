// Says so where the app cannot run. The oldest browsers must be able to read this file, so it is plain ES5.
(function () {
  try {
    new RegExp("(?<=a)b"); // Streamlit is written with these, which came to Safari in 16.4.
    if (CSS.supports("selector(:has(a))") && CSS.supports("container-type", "inline-size")) return;
  } catch (tooOld) {}
  var notice = document.createElement("p");
  notice.className = "wb-too-old";
  notice.textContent =
    "This browser is too old for the workbench. Update it, or ask your teacher for another device. " +
    "It needs iPadOS, iOS or Safari 16.4, Chrome or Edge 105, or Firefox 121.";
  document.body.replaceChild(notice, document.getElementById("root"));
})();
