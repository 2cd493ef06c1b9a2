// Quantities as people read them, in the units of bench/support/units.h.

/** @typedef {'ns'|'bytes'|'count'} Unit */

/** @type {Record<Unit, [number, string][]>} */
const MULTIPLES = {
  ns: [[1, ' ns'], [1e3, ' µs'], [1e6, ' ms'], [1e9, ' s']],
  bytes: [[1, ' B'], [2 ** 10, ' KiB'], [2 ** 20, ' MiB'], [2 ** 30, ' GiB'], [2 ** 40, ' TiB']],
  count: [[1, ''], [1e3, 'k'], [1e6, 'M'], [1e9, 'G'], [1e12, 'T'], [1e15, 'P'], [1e18, 'E']],
};

/**
 * Three significant digits: "4.20 ns", "96 B", "1.50M". A tick drops its trailing zeros.
 * @param {number} value
 * @param {Unit} unit
 */
function formatValue(value, unit, isTick = false) {
  const multiples = MULTIPLES[unit];
  const [size, suffix] = multiples.filter(([size]) => value >= size * 0.9995).pop() ?? multiples[0];
  const scaled = value / size;
  if (scaled > 0 && scaled < 0.000999) return scaled.toExponential(isTick ? 0 : 2) + suffix;
  const digits = scaled >= 99.95 ? scaled.toFixed(0) : scaled.toPrecision(3);
  const isWhole = unit !== 'ns' && size === 1 && Number.isInteger(value);
  return (isTick || isWhole ? Number(digits) : digits) + suffix;
}

/** @param {number} size */
function formatSize(size) {
  return `n = ${size.toLocaleString('en-US')}`;
}
