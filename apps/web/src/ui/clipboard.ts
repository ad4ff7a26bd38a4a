/** Plain http has no clipboard API, so there the text is selected and copied the old way. */
function copySelection(field: HTMLInputElement): boolean {
  field.select();
  const legacy: { execCommand: (command: string) => boolean } = document;
  return legacy.execCommand('copy');
}

/** Copies what a field holds, and says whether that worked. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  if (!window.isSecureContext) return copySelection(field);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return copySelection(field);
  }
}
