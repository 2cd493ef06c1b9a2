// Fits labels to their room, and keeps them apart.

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @typedef {{text: string, width: number}} FittedText */

const LABEL_GAP = 13;

/**
 * The middle goes, since related names tend to differ at their ends.
 * @param {string} name
 * @param {number} maxWidth
 * @param {(text: string) => number} measure
 * @returns {FittedText}
 */
function fitText(name, maxWidth, measure) {
  const letters = [...name];
  let text = name;
  for (let kept = Math.min(letters.length - 1, 80); kept > 1 && measure(text) > maxWidth; --kept) {
    const head = Math.floor(kept / 3);
    text = `${letters.slice(0, head).join('')}…${letters.slice(head - kept).join('')}`;
  }
  return {text, width: measure(text)};
}

/**
 * The places nearest to `wanted` that are `gap` apart, as in bench/report/label_layout.cc.
 * @param {number[]} wanted
 * @param {number} gap
 * @param {number} low
 * @param {number} high
 */
function spreadLabels(wanted, gap, low, high) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  /** @type {{sum: number, count: number}[]} */
  const clusters = [];
  for (const [rank, label] of order.entries()) {
    const cluster = {sum: wanted[label] - rank * gap, count: 1};
    for (let last; (last = clusters.at(-1)); clusters.pop()) {
      if (last.sum / last.count <= cluster.sum / cluster.count) break;
      cluster.sum += last.sum;
      cluster.count += last.count;
    }
    clusters.push(cluster);
  }
  const lastStart = high - (wanted.length - 1) * gap;
  const places = [...wanted];
  let rank = 0;
  for (const {sum, count} of clusters) {
    const start = Math.max(low, Math.min(sum / count, lastStart));
    for (let i = 0; i < count; ++i, ++rank) places[order[rank]] = start + rank * gap;
  }
  return places;
}

/**
 * Puts each label in turn near its anchor, off the labels before it and, if that is not far, off
 * `marks` too. Gives the middle of each label's left edge.
 * @param {{anchor: Spot, width: number}[]} labels
 * @param {number} height Of a label.
 * @param {Box} bounds
 * @param {Spot[]} marks
 * @returns {Spot[]}
 */
function scatterLabels(labels, height, bounds, marks) {
  /** @type {Box[]} */
  const taken = [];
  return labels.map(({anchor, width}) => {
    let best = {cost: Infinity, box: bounds};
    for (const wish of [anchor.x + LABEL_GAP, anchor.x - LABEL_GAP - width, anchor.x - width / 2]) {
      const left = Math.max(bounds.left, Math.min(wish, bounds.right - width));
      for (let top = bounds.top; top + height <= bounds.bottom; top += 2) {
        const box = {left, top, right: left + width, bottom: top + height};
        const cost = Math.abs(top + height / 2 - anchor.y) + (left > anchor.x ? 0 : 6) +
            1e6 * taken.filter(other => boxesMeet(box, other, 0)).length +
            100 * Math.min(3, marks.filter(mark => boxCovers(box, mark)).length);
        if (cost < best.cost) best = {cost, box};
      }
    }
    taken.push({...best.box, left: best.box.left - 6, right: best.box.right + 6});
    return {x: best.box.left, y: best.box.top + height / 2};
  });
}

/** @type {(a: Box, b: Box, margin: number) => boolean} */
const boxesMeet = (a, b, margin) => a.left < b.right + margin && b.left < a.right + margin &&
    a.top < b.bottom + margin && b.top < a.bottom + margin;

/** @type {(box: Box, mark: Spot) => boolean} */
const boxCovers = (box, {x, y}) => boxesMeet(box, {left: x, top: y, right: x, bottom: y}, 4);
