// Keys and values, held in memory and written through to IndexedDB, where other tabs find them.
// If the browser refuses, all goes on working from memory, and `fault` says why.

import { signal } from "@preact/signals";
import { openDB, type IDBPDatabase } from "idb";

/** The revision is random. A tab that finds one it has not seen knows that another tab wrote. */
interface Item {
  revision: string;
  value: unknown;
}

type Database = IDBPDatabase<{ items: { key: string; value: Item } }>;

const NAME = "rollpress-studio";

export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("");
}

const keysUnder = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export class Store {
  readonly fault = signal<"refused" | "full" | null>(null);
  readonly isSaving = signal(false);
  /** Is given another tab's value, when this one has overwritten it unseen. */
  onOverwritten: (key: string, theirs: unknown) => void = () => undefined;

  private readonly values = signal<ReadonlyMap<string, unknown>>(new Map());
  private readonly revisions = new Map<string, string>();
  private readonly unsaved = new Set<string>();
  private readonly prefixes = new Set<string>();
  private readonly otherTabs = new BroadcastChannel(NAME);
  private database: Promise<Database> | null = null;
  private lastTask: Promise<void> = Promise.resolve();

  constructor() {
    this.otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => {
      void this.inTurn((database) => this.catchUp(database, data));
    };
    addEventListener("beforeunload", (event) => {
      if (this.unsaved.size) event.preventDefault();
    });
  }

  get(key: string): unknown {
    return this.values.value.get(key);
  }

  /** Those that have been loaded, each with the rest of its key. */
  under(prefix: string): [string, unknown][] {
    return [...this.values.value]
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, value]) => [key.slice(prefix.length), value]);
  }

  /** A value of undefined removes the key. */
  put(key: string, value: unknown): void {
    this.remember([[key, value]]);
    this.unsaved.add(key);
    this.isSaving.value = true;
    void this.inTurn((database) => this.save(database));
  }

  /** Reads every key that starts so, and from then on follows other tabs' changes to them. */
  async load(prefix: string): Promise<void> {
    await this.inTurn(async (database) => {
      if (this.prefixes.has(prefix)) return;
      this.prefixes.add(prefix);
      await this.catchUp(database, await database.getAllKeys("items", keysUnder(prefix)));
    });
  }

  private remember(entries: [string, unknown][]): void {
    const values = new Map(this.values.peek());
    for (const [key, value] of entries)
      if (value === undefined) values.delete(key);
      else values.set(key, value);
    this.values.value = values;
  }

  private async open(): Promise<Database> {
    return openDB(NAME, 1, { upgrade: (database) => database.createObjectStore("items") });
  }

  /** One task at a time, so that a read cannot bring back what a write has replaced. */
  private inTurn(task: (database: Database) => Promise<void>): Promise<void> {
    this.lastTask = this.lastTask
      .then(async () => task(await (this.database ??= this.open())))
      .catch((error: unknown) => {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.fault.value = isFull ? "full" : "refused";
        this.database = null;
      });
    return this.lastTask;
  }

  private async catchUp(database: Database, keys: string[]): Promise<void> {
    const followed = keys.filter((key) => [...this.prefixes].some((p) => key.startsWith(p)));
    const { store } = database.transaction("items");
    const found = await Promise.all(followed.map(async (k) => [k, await store.get(k)] as const));
    const changed = found.filter(
      ([key, item]) => !this.unsaved.has(key) && item?.revision !== this.revisions.get(key),
    );
    for (const [key, item] of changed)
      if (item) this.revisions.set(key, item.revision);
      else this.revisions.delete(key);
    this.remember(changed.map(([key, item]) => [key, item?.value]));
  }

  private async save(database: Database): Promise<void> {
    if (!this.unsaved.size) return;
    const writes = [...this.unsaved].map((key) => [key, this.values.peek().get(key)] as const);
    const revision = randomId();
    const overwritten: [string, unknown][] = [];
    const { store, done } = database.transaction("items", "readwrite");
    const written = writes.map(async ([key, value]) => {
      const there = await store.get(key);
      if (there && there.revision !== this.revisions.get(key)) overwritten.push([key, there.value]);
      await (value === undefined ? store.delete(key) : store.put({ revision, value }, key));
    });
    await Promise.all([done, ...written]);

    for (const [key, value] of writes) {
      this.revisions.set(key, revision);
      if (this.values.peek().get(key) === value) this.unsaved.delete(key);
    }
    this.fault.value = null;
    this.isSaving.value = this.unsaved.size > 0;
    this.otherTabs.postMessage(writes.map(([key]) => key));
    for (const [key, theirs] of overwritten) this.onOverwritten(key, theirs);
  }
}
