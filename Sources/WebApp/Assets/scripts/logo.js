/**
 * Lets a logo cover its monogram only once it has loaded.
 * @param {HTMLImageElement} image
 */
export default function logo(image) {
  const reveal = () => image.toggleAttribute("data-ui-loaded", image.naturalWidth > 0);
  image.addEventListener("load", reveal);
  reveal();
}
