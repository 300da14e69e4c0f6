/**
 * A browser's translator swaps the page's text nodes for nodes of its own. React goes on using the ones that it made:
 * removing one throws, and changing one changes nothing on screen. So when the page next uses a text that was swapped
 * out, that text is put back first, and the translator then translates it afresh.
 */

/** What one element lost and gained at one stroke. */
interface Swap {
  readonly parent: Node;
  /** Each node that went, with the one that now stands where it stood. */
  readonly lost: readonly (readonly [node: Node, place: Node | null])[];
  readonly gained: readonly Node[];
}

const swaps = new WeakMap<Node, Swap>();

const isText = (node: Node): boolean => node.nodeType === Node.TEXT_NODE;

function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  return records.reduceRight<Node[]>(
    (children, { target, addedNodes, removedNodes, previousSibling }) => {
      if (target !== parent) return children;
      const added = new Set(addedNodes);
      const earlier = children.filter((child) => !added.has(child));
      earlier.splice(previousSibling ? earlier.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
      return earlier;
    },
    [...parent.childNodes],
  );
}

function swapIn(parent: Node, records: readonly MutationRecord[]): Swap {
  const before = childrenBefore(parent, records);
  const lost: [Node, Node | null][] = [];
  let place: Node | null = parent.firstChild;
  for (const node of before) {
    if (node.parentNode === parent) place = node.nextSibling;
    else lost.push([node, place]);
  }
  return { parent, lost, gained: [...parent.childNodes].filter((node) => !before.includes(node)) };
}

function putBack(used: Node | null): void {
  const swap = used && swaps.get(used);
  if (!swap || used.parentNode === swap.parent) return;
  const { parent, lost, gained } = swap;
  for (const [node] of lost) swaps.delete(node);
  for (const [node, place] of lost) parent.insertBefore(node, place?.parentNode === parent ? place : null);
  for (const node of gained) if (node.parentNode === parent) parent.removeChild(node);
}

/** React's own changes are noted too, to no effect: it never again uses a node that it has removed. */
function noteChanges(records: MutationRecord[], observer: MutationObserver): void {
  const parents = records.filter(({ removedNodes }) => [...removedNodes].some(isText)).map(({ target }) => target);
  for (const parent of new Set(parents)) {
    const swap = swapIn(parent, records);
    if (swap.gained.length === 0) continue;
    for (const [node] of swap.lost) {
      swaps.set(node, swap);
      if (isText(node) && !node.isConnected) observer.observe(node, { characterData: true });
    }
  }
  for (const { type, target } of records) if (type === 'characterData') putBack(target);
}

export function surviveTranslation(): void {
  new MutationObserver(noteChanges).observe(document, { childList: true, subtree: true });

  const { appendChild, insertBefore, removeChild } = Node.prototype;
  Node.prototype.appendChild = function <T extends Node>(this: Node, node: T): T {
    putBack(node);
    return appendChild.call(this, node) as T;
  };
  Node.prototype.insertBefore = function <T extends Node>(this: Node, node: T, next: Node | null): T {
    putBack(node);
    putBack(next);
    return insertBefore.call(this, node, next) as T;
  };
  Node.prototype.removeChild = function <T extends Node>(this: Node, child: T): T {
    putBack(child);
    return removeChild.call(this, child) as T;
  };
}
