// The chart of one metric against size, and its readout of values.



/**
 * Points a few pixels apart along a line, for labels to keep off.
 * @param {Spot[]} spots
 */
function marksAlong(spots) {
  return spots.flatMap((to, i) => {
    const from = spots[Math.max(0, i - 1)];
    const count = 1 + Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / 10);
    return Array.from({length: count}, (_, step) => ({
                                         x: to.x + (from.x - to.x) * step / count,
                                         y: to.y + (from.y - to.y) * step / count,
                                       }));
  });
}

class CurveChart {
  /**
   * @param {HTMLElement} figure
   * @param {View} view
   */
  constructor(figure, view) {
    this.figure = figure;
    this.view = view;
    this.image = required(figure, '.stage > svg', SVGSVGElement);
    this.readout = required(figure, '.readout', HTMLElement);
    this.cursor = svg('g', {'pointer-events': 'none'});
    /** @type {Curve[]} */
    this.curves = [];
    /** @type {(size: number, value: number) => Spot} */
    this.at = () => ({x: 0, y: 0});
    /** @type {Box} */
    this.box = {left: 0, top: 0, right: 0, bottom: 0};
  }

  draw() {
    const {view} = this;
    const curves = this.curves = view.curves();
    this.drawCaptions();
    const height = Math.max(320, Math.min(0.6 * this.image.clientWidth, innerHeight - 300));
    const plot = new Plot(this.image, height, curves.length);
    if (curves.length === 0) {
      this.showValues(undefined);
      return plot.say(view.shown().length > 0 ? 'Nothing was measured.' : 'No approach is shown.');
    }

    const points = curves.flatMap(curve => curve.points);
    const sizes = points.map(({size}) => size);
    const isLinear = curves.every(({series}) => series === READING || view.isExponential(series));
    const isOneSize = new Set(sizes).size === 1;
    /** @param {number} maxTicks */
    const sizeAxis = maxTicks => {
      if (isOneSize) return oneSizeAxis(sizes[0]);
      return isLinear ? linearAxis(sizes, maxTicks) : logAxis(sizes, 'count', maxTicks);
    };
    // Positions do not depend on the ticks, which depend on the room that the labels leave.
    const {position} = sizeAxis(3);
    // A line that ends early is labelled where it ends, if the chart has the room.
    const marginFrom = plot.isNarrow ? 0.45 : 0.6;
    const labels = curves.map(({series, points}) => {
      const last = points[points.length - 1];
      const inMargin = position(last.size) > marginFrom;
      return {series, last, inMargin, ...plot.fit(series.name, 0.32 * plot.width)};
    });
    const widths = labels.filter(({inMargin}) => inMargin).map(({width}) => width);
    plot.box.right = plot.width - Math.max(0, ...widths) - LABEL_GAP - 2;

    const values = points.flatMap(({low, high}) => [low, high]);
    const means = view.problem.sizeMeans && ` (${view.problem.sizeMeans})`;
    const scale = isOneSize ? '' : `, ${isLinear ? 'linear' : 'log'} scale`;
    const {across, up} = plot.maxTicks();
    this.at = plot.drawAxes(
        sizeAxis(across), logAxis(values, METRICS[view.metric].unit, up), `n${means}${scale}`);
    this.box = plot.box;
    for (const curve of curves) this.drawCurve(plot, curve);
    this.image.append(this.cursor);
    this.drawLabels(plot, labels);
    this.showValues(undefined);
  }

  drawCaptions() {
    const {metric, perItem, race} = this.view;
    const title = METRICS[metric].title + (perItem ? ' per item' : '');
    const shape = race.summary ? `${race.shape}: ${race.summary}` : race.shape;
    required(this.figure, 'figcaption', HTMLElement)
        .replaceChildren(title, ' ', html('span', {class: 'muted'}, shape));
    this.image.setAttribute('aria-label', `${title} against size. The arrow keys read out values.`);

    const stops = this.curves.flatMap(({series}) => series.stop ?? []);
    const keys = [...new Set(stops.map(({reason}) => reason))].map(reason => {
      const phrases =
          new Set(stops.filter(stop => stop.reason === reason).map(stop => stop.phrase));
      const symbol = stopSymbol(reason, {x: 7, y: 7});
      return html(
          'span', {}, svg('svg', {class: 'sample', width: 18, height: 14}, symbol),
          [...phrases].join(' or '));
    });
    required(this.figure, '.stops', HTMLElement)
        .replaceChildren(
            ...(keys.length > 0 ? ['Stopped by:', ...keys] : []).flatMap(key => [key, ' ']));
  }

  /**
   * @param {Plot} plot
   * @param {Curve} curve
   */
  drawCurve(plot, {series, points}) {
    const spots = points.map(({size, value}) => this.at(size, value));
    const band = [
      ...points.map(({size, high}) => this.at(size, high)),
      ...points.map(({size, low}) => this.at(size, low)).reverse(),
    ];
    const end = spots[spots.length - 1];
    plot.addGroup(series, series.approach === this.view.chosen)
        .append(
            svg('path', {class: 'band', d: pathThrough(band)}),
            svg('path', {class: 'line', d: pathThrough(spots), 'stroke-dasharray': series.dashes}),
            series.stop ? stopSymbol(series.stop.reason, end) :
                          svg('circle', {class: 'dot', cx: end.x, cy: end.y, r: 2.5}));
  }

  /**
   * @param {Plot} plot
   * @param {(FittedText & {series: Series, last: Plotted, inMargin: boolean})[]} labels
   */
  drawLabels(plot, labels) {
    const {box, lineHeight} = plot;
    const anchored =
        labels.map(label => ({...label, anchor: this.at(label.last.size, label.last.value)}));
    const outside = anchored.filter(({inMargin}) => inMargin);
    const inside = anchored.filter(({inMargin}) => !inMargin);
    const marks = this.curves.flatMap(
        ({points}) => marksAlong(points.map(({size, value}) => this.at(size, value))));
    const places = [
      ...spreadLabels(outside.map(({anchor}) => anchor.y), lineHeight, lineHeight / 2, box.bottom)
          .map(y => ({x: box.right + LABEL_GAP, y})),
      ...scatterLabels(inside, lineHeight, {...box, top: 0}, marks),
    ];
    for (const [i, label] of [...outside, ...inside].entries()) {
      const {series, anchor} = label;
      plot.drawLabel(series, series.approach === this.view.chosen, label, places[i], anchor);
    }
  }

  /**
   * The size nearest to the pointer, and the approach nearest to it at that size.
   * @param {MouseEvent} event
   */
  nearest(event) {
    if (this.curves.length === 0) return undefined;
    const {left, top} = this.image.getBoundingClientRect();
    const all =
        this.curves.flatMap(({series, points}) => points.map(point => ({series, ...point})));
    const {size} = leastBy(all, ({size}) => Math.abs(left + this.at(size, 0).x - event.clientX));
    const {series} = leastBy(
        all.filter(point => point.size === size),
        ({value}) => Math.abs(top + this.at(size, value).y - event.clientY));
    return {size, approach: series.approach};
  }

  /**
   * Without a size, the cursor rests on the one picked, and the readout is empty.
   * @param {number|undefined} size
   */
  showValues(size) {
    const {view, readout} = this;
    const marked = size ?? view.size;
    const hits = this.curves.flatMap(
        ({series, points}) =>
            points.filter(point => point.size === marked).map(({value}) => ({series, value})));
    this.cursor.replaceChildren();
    readout.replaceChildren();
    if (hits.length === 0) return;

    const {x} = this.at(marked, 0);
    this.cursor.append(
        svg('path', {class: 'cursor', d: `M${x} ${this.box.top}V${this.box.bottom}`}));
    if (size === undefined) return;

    readout.append(html('b', {}, formatSize(size)));
    for (const {series, value} of hits.sort((a, b) => b.value - a.value)) {
      const cy = this.at(size, value).y;
      this.cursor.append(svg('circle', {class: 'dot rung', style: series.style, cx: x, cy, r: 4}));
      readout.append(html(
          'div', {class: series.approach === view.chosen ? 'chosen' : ''}, lineSample(series),
          html('span', {}, series.name),
          html('span', {class: 'value'}, formatValue(value, METRICS[view.metric].unit))));
    }
    // Curves rise, so the lower right and the upper left are the emptiest.
    const fitsRight = x + LABEL_GAP + readout.offsetWidth <= this.image.clientWidth;
    readout.style.left = `${fitsRight ? x + LABEL_GAP : x - LABEL_GAP - readout.offsetWidth}px`;
    readout.style.top = `${fitsRight ? this.box.bottom - readout.offsetHeight : this.box.top}px`;
  }
}
