import { toast } from "../scripts/toast.js";

/**
 * Makes a button copy the secret beside it.
 * @param {HTMLButtonElement} button
 */
export default function enhance(button) {
  button.addEventListener("click", () => {
    const secret = button.parentElement?.querySelector(".secret");
    if (!secret) return;
    getSelection()?.selectAllChildren(secret);
    // `navigator.clipboard` is missing over plain HTTP, as on a home network.
    if (document.execCommand("copy")) toast(button.dataset.copied ?? "");
  });
}
