// The form of a problem's data, as bench/report/page/page_data.cc writes it.

/** @typedef {'time'|'heap'|'stack'|'work'} Metric */

/**
 * @typedef {object} Case
 * @property {number} size
 * @property {number} items What the per-item view divides by.
 * @property {number} time The median, in nanoseconds.
 * @property {[number, number]} [quartiles] Of the time.
 * @property {number} [heap]
 * @property {number} [stack]
 * @property {number} [work]
 * @property {number} [memory] Heap, stack and static storage together.
 * @property {number[]} [beatenBy] Approaches no worse in time or memory, and better in one.
 */

/**
 * @typedef {object} Series
 * @property {number} approach The same on every shape, and in `data-approach` of its card.
 * @property {string} name
 * @property {string} style Gives the class `rung` its colours.
 * @property {string} dashes
 * @property {Metric[]} exponential Where it claims such growth.
 * @property {boolean} fault It crashed or answered wrongly, and so wins nothing.
 * @property {Case[]} cases By rising size.
 * @property {{reason: string, phrase: string, size: number}} [stop]
 */

/**
 * @typedef {object} Race
 * @property {string} shape
 * @property {string} summary
 * @property {number[]} sizes Rising.
 * @property {number} tellingSize
 * @property {Case[]} reading The time of merely reading the input.
 * @property {Series[]} series From the lowest rung up; not empty.
 */

/** @typedef {{sizeMeans: string, races: Race[]}} Problem */
