const OWN_MACHINE = /^(localhost|0\.0\.0\.0|127(\.\d+){3}|\[::1\])$/;

export function isOwnMachine({ hostname }: Pick<URL, 'hostname'>): boolean {
  return OWN_MACHINE.test(hostname);
}

/** The socket's address as typed, or why a page at `page` cannot open it. */
export function readAddress(typed: string, page: Pick<URL, 'protocol'>): URL | string {
  const text = typed.trim().replace(/^http/i, 'ws');
  if (!/^wss?:\/\//i.test(text)) return 'The address must start with ws:// or wss://';
  if (!URL.canParse(text)) return 'That is not an address. One looks like wss://siege.example/feed';
  const url = new URL(text);
  url.hash = '';
  if (page.protocol === 'https:' && url.protocol === 'ws:' && !isOwnMachine(url)) {
    return 'This page came over HTTPS, so the browser will not let it open a plain ws:// address. Put the feed behind TLS and use wss://, or run Bastide on your own computer and connect from there.';
  }
  return url;
}
