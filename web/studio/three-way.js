// Three-way merges of trees and of lines. Where both sides changed one thing, the first side wins.

/** @typedef {{ from: number, to: number, lines: string[] }} Hunk The lines that replace `from..to`. */
/** @typedef {{ path: string[], first?: unknown, second?: unknown }} Clash A thing that both changed. */

/** @type {(value: unknown) => boolean} */
const isTree = (value) => typeof value === "object" && value !== null;

/** @type {(a: any, b: any) => boolean} */
export const equal = (a, b) =>
  isTree(a) && isTree(b)
    ? Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key]))
    : a === b;

/**
 * A list's items, each under a name that it shares with the same item of `base`.
 * @type {(list: any[], base: any[]) => Record<string, any>}
 */
function byName(list, base) {
  /** @type {(string | undefined)[]} */
  const names = list.map((item) => (item?.id ? `id ${item.id}` : undefined));
  /** @type {((item: any, old: any) => boolean)[]} The surest sign first. */
  const signs = [
    equal,
    (item, old) => isTree(item) && Object.keys(item).some((key) => equal(item[key], old?.[key])),
    (item) => isTree(item) && list.length === base.length,
  ];
  for (const isSame of signs) {
    list.forEach((item, index) => {
      const at = base.findIndex((old, at) => !names.includes(`at ${at}`) && isSame(item, old));
      if (at >= 0) names[index] ??= `at ${at}`;
    });
  }
  const entries = list.map((item, index) => {
    const name = names[index] ?? `new ${JSON.stringify(item)}`;
    return [names.indexOf(name) < index && names.includes(name) ? `${name} ${index}` : name, item];
  });
  return Object.fromEntries(entries);
}

/** @type {(base: string[], first: string[], second: string[]) => string[]} */
function mergeOrder(base, first, second) {
  const kept = first.filter((name) => base.includes(name));
  const isMoved = !equal(
    kept,
    base.filter((name) => kept.includes(name)),
  );
  const [order, other] = isMoved ? [[...first], second] : [[...second], first];
  other.forEach((name, index) => {
    if (!order.includes(name)) order.splice(order.indexOf(other[index - 1]) + 1, 0, name);
  });
  return order;
}

/** @type {(base: any, first: any, second: any) => { merged: any, clashes: Clash[] }} */
export function mergeValues(base, first, second) {
  /** @type {Clash[]} */
  const clashes = [];
  /** @type {(base: any, first: any, second: any, path: string[], isItem?: boolean) => any} */
  const join = (base, first, second, path, isItem = false) => {
    if (equal(first, base)) return second;
    if (equal(second, base) || equal(first, second)) return first;
    // A table or a list goes when its last key does, which is no reason to lose another key.
    const isInside = (/** @type {unknown} */ it) => isTree(it) || (it === undefined && !isItem);
    if (!isInside(first) || !isInside(second)) {
      clashes.push({ path, first, second });
      return first;
    }
    const isList = Array.isArray(first ?? second);
    const [old, one, other] = [base, first, second].map((it) =>
      isList ? byName(it ?? [], base ?? []) : (it ?? {}),
    );
    const entries = mergeOrder(Object.keys(old), Object.keys(one), Object.keys(other))
      .map((key) => [key, join(old[key], one[key], other[key], [...path, key], isList)])
      .filter(([, value]) => value !== undefined);
    return isList ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  };
  return { merged: join(base, first, second, []), clashes };
}

/** @type {(base: string[], lines: string[]) => Hunk[]} By their longest common subsequence. */
function hunks(base, lines) {
  const common = Array.from({ length: base.length + 1 }, () => new Uint16Array(lines.length + 1));
  for (let old = base.length - 1; old >= 0; old--) {
    for (let now = lines.length - 1; now >= 0; now--) {
      common[old][now] =
        base[old] === lines[now]
          ? common[old + 1][now + 1] + 1
          : Math.max(common[old + 1][now], common[old][now + 1]);
    }
  }
  /** @type {Hunk[]} */
  const found = [];
  for (let [old, now] = [0, 0]; old < base.length || now < lines.length;) {
    if (base[old] === lines[now]) {
      [old, now] = [old + 1, now + 1];
      continue;
    }
    if (found.at(-1)?.to !== old) found.push({ from: old, to: old, lines: [] });
    const hunk = found[found.length - 1];
    const isAdded = now < lines.length && common[old][now + 1] === common[old][now];
    if (isAdded) hunk.lines.push(lines[now++]);
    else hunk.to = ++old;
  }
  return found;
}

/** @type {(one: Hunk, other: Hunk) => boolean} Two insertions at one place clash if they share a key. */
function clash(one, other) {
  if (one.from < other.to && other.from < one.to) return true;
  const keys = (/** @type {Hunk} */ { lines }) => lines.map((line) => line.split(":")[0]);
  const touch = one.from <= other.to && other.from <= one.to;
  return touch && keys(one).some((key) => key.trim() && keys(other).includes(key));
}

/** @type {(base: string, first: string, second: string) => { merged: string, clashes: Clash[] }} */
export function mergeLines(base, first, second) {
  const lines = base.split("\n");
  const [ones, others] = [first, second].map((text) => hunks(lines, text.split("\n")));
  const news = others.filter((other) => !ones.some((one) => equal(one, other)));
  const free = news.filter((other) => !ones.some((one) => clash(one, other)));
  // From the end, so that each hunk's place still holds.
  for (const hunk of [...ones, ...free].sort((a, b) => b.from - a.from || b.to - a.to)) {
    lines.splice(hunk.from, hunk.to - hunk.from, ...hunk.lines);
  }
  return { merged: lines.join("\n"), clashes: free.length < news.length ? [{ path: [] }] : [] };
}
