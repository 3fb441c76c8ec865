/**
 * Puts the pane around a button into editing, and takes it out again.
 * @param {HTMLButtonElement} button
 */
export default function editing(button) {
  button.addEventListener("click", (event) => {
    event.preventDefault();
    const isEditing = button.closest(".pane")?.toggleAttribute("data-ui-editing");
    button.textContent = button.dataset[isEditing ? "done" : "edit"] ?? "";
    document.dispatchEvent(new Event("editing"));
  });
}
