/** What a page may ask a service worker. Each answer is a yes or a no. */
export type Question = 'has-data-changed' | 'take-over';

export function ask(worker: ServiceWorker, question: Question): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.addEventListener('message', ({ data }) => resolve(data));
    port1.start();
  });
}
