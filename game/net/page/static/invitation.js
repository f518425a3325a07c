/** A table's link and QR code, for friends. */

/** @import {Invitation} from "../types.js" */

import { byId, write } from "./dom.js";

const QUIET_MODULES = 4;
const MODULE_PX = 8;
const link = byId("link");
const share = byId("share");

/** @param {string[]} rows */
function drawCode(rows) {
  const canvas = /** @type {HTMLCanvasElement} */ (byId("qr-code"));
  canvas.width = (rows.length + 2 * QUIET_MODULES) * MODULE_PX;
  canvas.height = canvas.width;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#000";
  pen.scale(MODULE_PX, MODULE_PX);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === "1") pen.fillRect(x + QUIET_MODULES, y + QUIET_MODULES, 1, 1);
    }
  });
}

/** @param {Invitation} invitation */
function shareOrCopy(invitation) {
  if (navigator.share) {
    navigator.share({ url: invitation.link }).catch(() => undefined);
    return;
  }
  // Plain HTTP has neither sharing nor the newer clipboard.
  /** @type {Selection} */ (getSelection()).selectAllChildren(link);
  if (document.execCommand("copy")) write(share, invitation.copied);
}

/** @param {Invitation | undefined} invitation */
export function showInvitation(invitation) {
  const wasHidden = byId("invitation").hidden;
  byId("invitation").hidden = !invitation;
  if (!invitation || !wasHidden) return;
  drawCode(invitation.qr_code);
  write(link, invitation.link);
  write(share, invitation.share);
  share.onclick = () => shareOrCopy(invitation);
}
