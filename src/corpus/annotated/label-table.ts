const ASCII = 128;

/** A trie of ASCII labels. It reads a label where it stands in a text, which spares a string for every column. */
export class LabelTable<Value> {
  private readonly next: Uint16Array;
  private readonly values: (Value | undefined)[] = [undefined];

  /** Each row gives a value and its labels, separated by spaces. */
  constructor(rows: readonly (readonly [Value, string])[]) {
    this.next = new Uint16Array(ASCII * rows.reduce((size, [, labels]) => size + labels.length, 1));
    for (const [value, labels] of rows) {
      for (const label of labels.split(' ')) {
        let node = 0;
        for (let i = 0; i < label.length; i++) {
          node = this.next[node * ASCII + label.charCodeAt(i)] ||= this.values.push(undefined) - 1;
        }
        this.values[node] = value;
      }
    }
  }

  get(text: string, start = 0, end = text.length): Value | undefined {
    let node = 0;
    for (let i = start; i < end; i++) {
      const code = text.charCodeAt(i);
      node = code < ASCII ? this.next[node * ASCII + code] : 0;
      if (node === 0) return undefined;
    }
    return this.values[node];
  }
}
