/** Names come from users' files and from other servers, and must not drive the terminal. */
export function printable(line: string): string {
  return line.replaceAll(/\p{Cc}/gu, ' ');
}
