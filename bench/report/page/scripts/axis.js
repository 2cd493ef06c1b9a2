// Scales, which take a value to a position from 0 to 1, and their ticks.

/**
 * @typedef {object} Axis
 * @property {(value: number) => number} position
 * @property {{value: number, label: string}[]} ticks
 * @property {number} zeroStrip The share of the axis that stands for zero.
 */

/**
 * The densest round values from `low` to `high` of which there are at most `maxTicks`.
 * @param {number} low
 * @param {number} high
 * @param {Unit} unit
 * @param {number} maxTicks
 */
function logTicks(low, high, unit, maxTicks) {
  /** @type {(base: number, multiples: number[]) => number[]} */
  const powers = (base, multiples) => {
    const values = [];
    for (let i = Math.floor(Math.log(low) / Math.log(base)); base ** i <= high; ++i) {
      values.push(...multiples.map(multiple => multiple * base ** i));
    }
    return values.filter(value => value >= low && value <= high);
  };
  // Fractions of a byte read best as decimals.
  const choices = unit === 'bytes' && low >= 0.25 ?
      [2, 4, 32, 1024, 2 ** 20].map(base => powers(base, [1])) :
      [powers(10, [1, 2, 5]), ...[10, 100, 1e3, 1e6].map(base => powers(base, [1]))];
  if (unit === 'bytes' && low < 0.25) {
    choices.splice(
        1, Infinity,
        ...[[10, 4], [100, 32], [1e3, 1024], [1e6, 2 ** 20]].map(
            ([small, large]) =>
                [...powers(small, [1]).filter(value => value < 1),
                 ...powers(large, [1]).filter(value => value >= 1)]));
  }
  return choices.find(values => values.length <= maxTicks) ?? choices[choices.length - 1];
}

/**
 * Zero, which has no logarithm, gets a strip of its own.
 * @param {number[]} values Not empty, and none negative.
 * @param {Unit} unit
 * @param {number} maxTicks
 * @returns {Axis}
 */
function logAxis(values, unit, maxTicks) {
  const positive = values.filter(value => value > 0);
  const zeroStrip = positive.length < values.length ? 0.1 : 0;
  const least = Math.log(positive.length > 0 ? Math.min(...positive) : 2);
  const most = Math.log(positive.length > 0 ? Math.max(...positive) : 2);
  // A span of at least sixfold always holds two ticks, and does not make noise look like a trend.
  const span = Math.max((most - least) * 1.08, Math.log(6));
  const low = (least + most - span) / 2;
  const ticks = logTicks(Math.exp(low), Math.exp(low + span), unit, maxTicks)
                    .map(value => ({value, label: formatValue(value, unit, true)}));
  /** @param {number} value */
  const share = value => (Math.log(value) - low) / span;
  return {
    position: value => value > 0 ? zeroStrip + (1 - zeroStrip) * share(value) : zeroStrip / 2,
    ticks: zeroStrip > 0 ? [{value: 0, label: '0'}, ...ticks] : ticks,
    zeroStrip,
  };
}

/**
 * @param {number[]} sizes Not empty.
 * @param {number} maxTicks
 * @returns {Axis}
 */
function linearAxis(sizes, maxTicks) {
  const high = Math.max(1, ...sizes) * 1.03;
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(high / maxTicks)));
  const step = decade * ([1, 2, 5].find(times => high / (times * decade) <= maxTicks) ?? 10);
  const ticks = [];
  for (let value = 0; value <= high; value += step) {
    ticks.push({value, label: formatValue(value, 'count', true)});
  }
  return {position: value => value / high, ticks, zeroStrip: 0};
}

/**
 * For a race at one size, which stands near the labels on the right.
 * @param {number} size
 * @returns {Axis}
 */
function oneSizeAxis(size) {
  return {position: () => 0.8, ticks: [{value: size, label: formatSize(size)}], zeroStrip: 0};
}
