/** The address to send a friend, up to the hash. It has no query, so that they get their own language. */
export function siteAddress(): string {
  // In a portal's frame, the page's own address is not one to send.
  const given = import.meta.env.VITE_SITE_URL ?? '';
  if (!/^https?:\/\//.test(given)) return location.origin + location.pathname;
  return /\/$|\.html$/.test(given) ? given : `${given}/`;
}

/** By the system's share sheet where there is one, and else the clipboard. It rejects if the host forbids both. */
export async function shareText(text: string): Promise<'shared' | 'cancelled' | 'copied'> {
  try {
    if ('share' in navigator) {
      // The link is part of the text, since some apps drop the text when they are given both.
      await navigator.share({ text });
      return 'shared';
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  await navigator.clipboard.writeText(text);
  return 'copied';
}
