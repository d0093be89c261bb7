/** Input that cannot be read. Its message is one line for the user: the file, the place, the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly source: string,
    readonly reason: string,
    readonly place = '',
  ) {
    super([source, place, reason].filter(Boolean).join(': ').replaceAll(/\s+/g, ' '));
  }
}
