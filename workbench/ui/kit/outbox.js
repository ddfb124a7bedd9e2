// A component's edits. Streamlit drops triggers that come close together, so each edit is numbered, and is sent
// with every later one until a receipt says that it arrived; see outbox.py.

const RESEND_AFTER = 2000;

class Outbox {
  edits = [];
  lastNumber = 0;

  /** The view has `send`, and keeps the `timer` so that it is stopped when the view goes. */
  constructor(view) {
    this.view = view;
  }

  add(edit) {
    this.edits.push({ ...edit, number: ++this.lastNumber, revision: this.revision });
    this.view.send([...this.edits]);
    window.workbenchEditSentAt = performance.now(); // So that drafts.js holds back a link that is tapped now.
    this.resendLater();
  }

  /** Forgets the edits that have arrived, and says whether there were any. */
  confirm(receipt) {
    const before = this.edits.length;
    this.revision = receipt.revision;
    // A receipt may be left from an earlier visit to this page.
    this.lastNumber = Math.max(this.lastNumber, receipt.upTo);
    this.edits = this.edits.filter((edit) => edit.number > receipt.upTo);
    this.resendLater();
    return this.edits.length < before;
  }

  resendLater() {
    clearTimeout(this.view.timer);
    if (!this.edits.length) return;
    this.view.timer = setTimeout(() => {
      this.view.send([...this.edits]);
      this.resendLater();
    }, RESEND_AFTER);
  }
}
