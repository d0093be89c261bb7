import { produce, type Producer } from 'immer';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Document } from '../../engine/documents/document';
import { validate } from '../../engine/documents/json';
import { placeInWords } from '../../engine/documents/schema-issue';
import { queryClient } from '../query-client';
import { allowEdits, isProtected, onSwitchBack } from '../rules-in-use';
import { toast, toastError } from '../toasts';
import { withEdit, redo, undo, type UndoHistory } from './history';
import { findSession, firstSession, newSession } from './sessions';
import { isUnsaved, withSuffix, type Session, type DocumentConfig } from './config';
import { deleteRecord, describeStorageFailure, newId, writeRecord } from './storage';
import { dropStashed, stashedSessions, stashUnsaved } from './unsaved-work';

interface Sessions<T> {
  /** Kept after they are left, so that Back finds their undo history and nothing unsaved is lost. */
  sessions: ReadonlyMap<string, Session<T>>;
  openId?: string;
}

/** The documents of one kind: which one is open, its undo history, and saving. */
export class DocumentStore<T extends Document> {
  readonly state: UseBoundStore<StoreApi<Sessions<T>>> = create<Sessions<T>>(() => ({
    sessions: new Map(),
  }));
  private writes: Promise<unknown> = Promise.resolve();
  /** A save that has not begun, and so will take in every change until it does. */
  private nextSave?: Promise<void>;
  private openings = 0;

  constructor(readonly config: DocumentConfig<T>) {
    globalThis.addEventListener?.('beforeunload', (event) => {
      const unsaved = this.unsaved();
      if (!stashUnsaved(unsaved) || unsaved.some(({ failure }) => failure)) event.preventDefault();
    });
    // Phones send no `beforeunload`.
    globalThis.addEventListener?.('pagehide', () => stashUnsaved(this.unsaved()));
    onSwitchBack((originals) => {
      const id = originals[this.session?.id ?? ''];
      // The original may have been deleted since.
      if (id) this.open(id).catch(() => undefined);
    });
    void this.enqueue(async () => {
      for (const session of await stashedSessions(config).catch(() => [])) {
        this.put(session);
        await this.write(session);
      }
    });
  }

  get session(): Session<T> | undefined {
    const { sessions, openId = '' } = this.state.getState();
    return sessions.get(openId);
  }

  /** Any document by its id, without opening it. */
  async load(id: string): Promise<T> {
    return (await this.find(id)).present;
  }

  /** Without an id: the one already open, else where a visit starts. A failure changes nothing. */
  async open(id = this.session?.id): Promise<void> {
    const opening = ++this.openings;
    if (id !== undefined && id === this.session?.id) return;
    const session = await (id === undefined ? this.first() : this.find(id));
    if (opening !== this.openings) return;
    this.put(session);
    this.state.setState({ openId: session.id });
    if (isUnsaved(session)) void this.save();
  }

  /**
   * Takes up what another tab has saved to the open document, where that loses nothing here.
   * If storage has lost the document, saves it again.
   */
  async catchUp(): Promise<void> {
    const { session } = this;
    if (session?.origin !== 'library') return;
    const found = await this.find(session.id);
    if (this.session !== session) return;
    this.put(found);
    if (isUnsaved(found)) await this.save();
  }

  /** Puts a document in the library and gives its id. */
  add(document: T, id?: string): string {
    const session = newSession(document, id);
    if (id === undefined) allowEdits(session.id);
    this.put(session);
    void this.save();
    return session.id;
  }

  /** One undo. */
  edit(recipe: Producer<T>): void {
    const { session, config } = this;
    if (!session) return;
    const next = produce(session.present, recipe as () => void);
    if (next === session.present) return;
    try {
      // What is saved must open again.
      validate(`The ${config.kind.noun}`, config.kind.schema, next, placeInWords);
      this.change(session, withEdit(session, next));
    } catch (error) {
      toastError(error);
    }
  }

  undo(): void {
    if (this.session?.past.length) this.change(this.session, undo(this.session));
  }

  redo(): void {
    if (this.session?.future.length) this.change(this.session, redo(this.session));
  }

  async rename(id: string, name: string): Promise<void> {
    const session = await this.find(id);
    this.change(session, withEdit(session, { ...session.present, name }));
  }

  async remove(id: string): Promise<void> {
    await this.enqueue(async () => {
      if (this.state.getState().sessions.get(id)?.revision !== 0) await deleteRecord(id);
      dropStashed(this.config.kind.format, id);
    });
    const fallback = id === this.session?.id && (await this.first());
    if (fallback) this.put(fallback, id);
    else this.state.setState(({ sessions }) => ({ sessions: without(sessions, id) }));
    void this.save();
  }

  unsaved(): Session<T>[] {
    return [...this.state.getState().sessions.values()].filter(isUnsaved);
  }

  /** Runs by itself after every change. Resolves once all is written, or has failed and says so. */
  save(): Promise<void> {
    return (this.nextSave ??= this.enqueue(async () => {
      this.nextSave = undefined;
      for (const session of this.unsaved()) await this.write(session);
      void queryClient.invalidateQueries({ queryKey: ['library', this.config.kind.format] });
    }));
  }

  private enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.writes.then(job);
    this.writes = done.catch(() => undefined);
    return done;
  }

  private async write({ id, revision, present }: Session<T>): Promise<void> {
    const { kind, stamp } = this.config;
    // The user may have edited since, so every update starts from the latest state.
    const latest = (): Session<T> => this.state.getState().sessions.get(id)!;
    try {
      const document = (await stamp?.(present)) ?? present;
      const next = { id, format: kind.format, revision: revision + 1, savedAt: Date.now() };
      const isWritten = await writeRecord({ ...next, document });
      if (latest().present === present) dropStashed(kind.format, id);
      if (isWritten) {
        return this.put({
          ...latest(),
          revision: next.revision,
          saved: present,
          stamped: document,
          failure: undefined,
        });
      }
      const fork = forkOf(latest(), 'this tab');
      this.put(fork, id);
      toast(
        `Another tab changed this ${kind.noun} too. Both are kept: yours is “${fork.present.name}”.`,
      );
      await this.write(fork);
    } catch (error) {
      this.put({ ...latest(), failure: describeStorageFailure(error) });
    }
  }

  /** The document to open when none is named, with any edits that this tab has not yet saved. */
  private async first(): Promise<Session<T>> {
    await this.writes;
    const stored = await firstSession(this.config);
    return this.state.getState().sessions.has(stored.id) ? this.find(stored.id) : stored;
  }

  private async find(id: string): Promise<Session<T>> {
    await this.writes;
    const known = this.state.getState().sessions.get(id);
    return known && isUnsaved(known) ? known : findSession(this.config, id, known);
  }

  /** During a preview, what the user made before it is left as it is, and a copy takes the change. */
  private change(session: Session<T>, history: UndoHistory<T>): void {
    if (session.origin === 'shared') return;
    if (this.config.standsApart || !isProtected(session.id)) {
      const id = session.origin === 'example' ? newId() : session.id;
      this.put({ ...session, ...history, id, origin: 'library' }, session.id);
    } else {
      const copy = forkOf({ ...session, ...history }, 'preview');
      allowEdits(copy.id, session.id);
      this.put(copy);
      if (session.id === this.session?.id) this.state.setState({ openId: copy.id });
    }
    void this.save();
  }

  private put(session: Session<T>, inPlaceOf = session.id): void {
    this.state.setState(({ sessions, openId }) => ({
      sessions: without(sessions, inPlaceOf).set(session.id, session),
      openId: openId === inPlaceOf ? session.id : openId,
    }));
  }
}

/** A new document with the same history, under a name that tells it apart. */
function forkOf<T extends Document>(session: Session<T>, suffix: string): Session<T> {
  const { past, present, future, identity } = session;
  const renamed = (version: T): T => withSuffix(version, suffix);
  return {
    ...newSession(renamed(present)),
    past: past.map(renamed),
    future: future.map(renamed),
    identity,
  };
}

function without<Value>(map: ReadonlyMap<string, Value>, key: string): Map<string, Value> {
  const rest = new Map(map);
  rest.delete(key);
  return rest;
}

/** The open document's session, once there is one. It changes at every edit, and again at every save. */
export function useSession<T extends Document>(store: DocumentStore<T>): Session<T> | undefined {
  return store.state(({ sessions, openId = '' }) => sessions.get(openId));
}

/** A part of the open document's session. The caller is rendered again only when a field of it changes. */
export function useFromSession<T extends Document, Value>(
  store: DocumentStore<T>,
  valueOf: (session: Session<T>) => Value,
): Value | undefined {
  return store.state(
    useShallow(({ sessions, openId = '' }) => {
      const session = sessions.get(openId);
      return session && valueOf(session);
    }),
  );
}

export type OpenDocument<T> = Pick<Session<T>, 'id' | 'origin' | 'present'>;

export function useOpenDocument<T extends Document>(
  store: DocumentStore<T>,
): OpenDocument<T> | undefined {
  return useFromSession(store, ({ id, origin, present }) => ({ id, origin, present }));
}
