/**
 * Takes away a picture that does not load, so that its article closes up around the gap.
 * @param {HTMLImageElement} image
 */
export default function picture(image) {
  if (image.complete && image.naturalWidth === 0) image.remove();
  image.addEventListener("error", () => image.remove());
}
