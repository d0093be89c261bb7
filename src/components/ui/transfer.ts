import { toast } from '../../state/toasts';

/** Copies through the page's own copy event, which needs no permission and no HTTPS. */
export function copyText(text: string, confirmation: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  if (isCopied) toast(confirmation);
  else toast('This browser would not let Bastide copy.', { tone: 'refusal' });
}

/** `name` may be anything that a user typed; `ending` is like ".plan.json". */
export function download(name: string, ending: string, content: BlobPart): void {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'untitled';
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function chooseFiles(onChosen: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => onChosen([...(input.files ?? [])]));
  input.click();
}
