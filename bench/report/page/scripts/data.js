// The form of a problem's data, a list of races, as bench/report/page/page_data.cc writes it. The
// charts themselves are already drawn, and their groups carry the values that are read out.

/**
 * @typedef {object} Entrant
 * @property {number} approach The same on every shape, and `data-approach` of its card and marks.
 * @property {string} name
 * @property {string} color The class that gives it.
 * @property {string} dashes
 * @property {boolean} fault It crashed or answered wrongly, and so wins nothing.
 * @property {{phrase: string, from: number, couldGoOn: boolean}} [stop]
 */

/**
 * Elsewhere, a size is its place in `sizes`.
 * @typedef {object} Race
 * @property {string} shape
 * @property {string} parameter The name of the size.
 * @property {string} summary
 * @property {string[]} sizes Rising, as they are shown.
 * @property {number} telling The size to start at.
 * @property {number} pick The approach to start at.
 * @property {Entrant[]} entrants From the lowest rung up; not empty.
 */
