/** Works each result out once, and keeps it as long as its subject lives. A subject must never change. */
export function memoised<Subject extends object, Result extends object | string>(
  resultOf: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const results = new WeakMap<Subject, Result>();
  return (subject) => {
    let result = results.get(subject);
    if (result === undefined) results.set(subject, (result = resultOf(subject)));
    return result;
  };
}
