// What the reader has chosen to see of one problem, and the figures that follow from it.

/** @typedef {{size: number, low: number, value: number, high: number}} Plotted */
/** @typedef {{series: Series, points: Plotted[]}} Curve */

/** @type {Record<Metric, {title: string, unit: Unit}>} */
const METRICS = {
  time: {title: 'Time', unit: 'ns'},
  heap: {title: 'Peak heap', unit: 'bytes'},
  stack: {title: 'Peak stack', unit: 'bytes'},
  work: {title: 'Work in basic blocks', unit: 'count'},
};

/** @type {Series} */
const READING = {
  approach: -1,
  name: 'reading the input',
  style: '--on-light:#8c959f;--on-dark:#7d8590',
  dashes: '',
  exponential: [],
  fault: false,
  cases: [],
};

/**
 * @template T
 * @param {T[]} items Not empty.
 * @param {(item: T) => number} cost
 */
function leastBy(items, cost) {
  return items.reduce((best, item) => cost(item) < cost(best) ? item : best);
}

class View {
  /** @param {Problem} problem */
  constructor(problem) {
    this.problem = problem;
    this.race = problem.races[0];
    /** @type {Metric} */
    this.metric = 'time';
    this.perItem = false;
    /** @type {Set<number>} */
    this.hidden = new Set();
    this.chosen = this.race.series[0].approach;
    this.size = this.race.tellingSize;
  }

  /**
   * Keeps as much of the view as the new shape allows.
   * @param {number} index
   */
  selectRace(index) {
    const race = this.race = this.problem.races[index];
    if (!race.sizes.includes(this.size)) this.size = race.tellingSize;
    if (!this.has(this.metric)) this.metric = 'time';
    if (!race.series.some(({approach}) => approach === this.chosen)) {
      this.chosen = race.series[0].approach;
    }
  }

  /** @param {Metric} metric */
  has(metric) {
    return metric === 'time' ||
        this.race.series.some(({cases}) => cases.some(each => each[metric] !== undefined));
  }

  shown() {
    return this.race.series.filter(({approach}) => !this.hidden.has(approach));
  }

  /** @param {Series} series */
  isExponential(series) {
    return series.exponential.includes(this.metric);
  }

  /**
   * None is empty.
   * @returns {Curve[]}
   */
  curves() {
    const curves = this.shown()
                       .map(series => ({series, points: this.pointsOf(series.cases)}))
                       .filter(({points}) => points.length > 0);
    // Reading is there for scale, and must not stretch the axis past the approaches shown.
    const reach = Math.max(...curves.map(({points}) => points[points.length - 1].size));
    const reading = this.pointsOf(this.race.reading.filter(({size}) => size <= reach));
    return reading.length > 0 ? [{series: READING, points: reading}, ...curves] : curves;
  }

  /** @param {Case[]} cases */
  pointsOf(cases) {
    return cases.flatMap(each => {
      const value = each[this.metric];
      if (value === undefined) return [];
      const [low, high] = (this.metric === 'time' && each.quartiles) || [value, value];
      const items = this.perItem ? each.items : 1;
      return [{size: each.size, low: low / items, value: value / items, high: high / items}];
    });
  }

  /** The sizes at which some approach shown was measured, rising. */
  sizes() {
    const sizes = new Set(this.shown().flatMap(({cases}) => cases.map(({size}) => size)));
    return this.race.sizes.filter(size => sizes.has(size));
  }

  /** Moves the size to the nearest that is still shown. */
  settleSize() {
    const sizes = this.sizes();
    if (sizes.length > 0) this.size = leastBy(sizes, size => Math.abs(size - this.size));
  }

  /** @param {number} steps */
  stepSize(steps) {
    const sizes = this.sizes();
    const index = Math.max(0, Math.min(sizes.indexOf(this.size) + steps, sizes.length - 1));
    this.size = sizes[index] ?? this.size;
  }

  /** @param {1|-1} step */
  stepApproach(step) {
    const shown = this.shown().map(({approach}) => approach);
    this.chosen = shown.at((shown.indexOf(this.chosen) + step) % shown.length) ?? this.chosen;
  }
}
