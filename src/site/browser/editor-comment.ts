/** A site that was built without its address cannot name its host, which an editor needs. */
export function completeEditorComment(): void {
  const opening = '# yaml-language-server: $schema=';
  for (const comment of document.querySelectorAll('[id^="in-your-editor"] ~ * code > span')) {
    if (comment.textContent.startsWith(`${opening}/`))
      comment.textContent = opening + location.origin + comment.textContent.slice(opening.length);
  }
}
