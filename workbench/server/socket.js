// Tells our other scripts when the page last asked the server, and last heard from it. Streamlit's "running" cannot:
// it comes late from a busy server, and on a slow device a quick run is over before it is shown.
{
  const socket = (window.workbenchSocket = { askedAt: 0, heardAt: 0 });
  const noteHeard = () => (socket.heardAt = performance.now());
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    socket.askedAt = performance.now();
    this.addEventListener("message", noteHeard);
    send.call(this, message);
  };
}
