// The dialog with the table's QR code.
import { byId } from "../lib/dom.js";

// Emptied, the invitation stops asking for the laptop's address.
byId("invite")?.addEventListener("close", () => byId("invite-card").replaceChildren());

// A new table opens on its QR code. The timer waits for htmx to wire up the button.
if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname);
  addEventListener("load", () => setTimeout(() => byId("invite-button").click()));
}
