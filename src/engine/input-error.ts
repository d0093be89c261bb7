/** Input that cannot be read. Its message is one line for the user: the file, the place, the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(source: string, cause: string, place = '') {
    super([source, place, cause].filter(Boolean).join(': ').replaceAll(/\s+/g, ' '));
  }
}
