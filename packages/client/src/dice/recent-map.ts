/** A map that forgets its oldest keys, so that an overlay can run for days. */
export class RecentMap<Value> extends Map<string, Value> {
  static readonly CAPACITY = 5000;

  override set(key: string, value: Value): this {
    super.set(key, value);
    if (this.size > RecentMap.CAPACITY) {
      const [oldest = key] = this.keys();
      this.delete(oldest);
    }
    return this;
  }
}
