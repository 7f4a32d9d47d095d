// A static object whose keys are array indexes, which static data cannot list.

const lazyTableShape: Shape = { prototype: Object.prototype, flags: EXOTIC | LAZY };

/** @struct */
class LazyTable extends Obj {
  /** Pairs of a key and a value. */
  entries: unknown;

  override prepare(): void {
    if ((this.shape.flags & LAZY) === 0) return;
    this.shape = rootShape(this.shape.prototype, 0);
    for (const [key, value] of this.entries as any) this.putOwn(key, value, DEFAULT);
  }

  override ownProperty(key: Key): Property | null {
    this.prepare();
    return super.ownProperty(key);
  }
}
