// Time against memory at one size, with the approaches that nothing beats on both.

/**
 * @typedef {object} Entrant
 * @property {Series} series
 * @property {number} time
 * @property {number} memory
 * @property {Series[]} beatenBy Of those shown.
 * @property {boolean} onFront
 */

/**
 * The approaches shown whose time and memory are known at the size picked, fastest first.
 * @param {View} view
 * @returns {Entrant[]}
 */
function entrantsOf(view) {
  const shown = view.shown();
  const entrants = shown.flatMap(series => {
    const measured = series.cases.find(({size}) => size === view.size);
    if (measured?.memory === undefined) return [];
    const beatenBy = shown.filter(({approach}) => measured.beatenBy?.includes(approach));
    const onFront = beatenBy.length === 0 && !series.fault;
    return [{series, time: measured.time, memory: measured.memory, beatenBy, onFront}];
  });
  return entrants.sort((a, b) => a.time - b.time);
}

/**
 * Whatever lies above and to the right of these stairs is beaten.
 * @param {Spot[]} front Not empty.
 * @param {Box} box
 */
function stairsThrough(front, box) {
  const steps = [...front].sort((a, b) => a.x - b.x);
  let path = `M${steps[0].x} ${box.top}`;
  let floor = box.top;
  for (const {x, y} of steps) {
    floor = Math.max(floor, y);
    path += `H${x}V${floor}`;
  }
  return `${path}H${box.right}`;
}

/**
 * @param {SVGSVGElement} image
 * @param {Entrant[]} entrants
 * @param {number} chosen
 */
function drawEntrants(image, entrants, chosen) {
  const plot = new Plot(image, 300, entrants.length);
  if (entrants.length === 0) return plot.say('Nothing to compare.');
  const {across, up} = plot.maxTicks();
  const at = plot.drawAxes(
      logAxis(entrants.map(({memory}) => memory), 'bytes', across),
      logAxis(entrants.map(({time}) => time), 'ns', up), 'memory, log scale');
  const placed = entrants.map(entrant => ({
                                ...entrant,
                                ...plot.fit(entrant.series.name, 0.4 * plot.width),
                                anchor: at(entrant.memory, entrant.time),
                              }));

  const front = placed.filter(({onFront}) => onFront).map(({anchor}) => anchor);
  if (front.length > 0)
    image.append(svg('path', {class: 'front', d: stairsThrough(front, plot.box)}));
  for (const {series, anchor, onFront} of placed) {
    const group = plot.addGroup(series, series.approach === chosen);
    const centre = {cx: anchor.x, cy: anchor.y};
    group.append(
        series.fault && series.stop ? stopSymbol(series.stop.reason, anchor) :
                                      svg('circle', {class: 'dot', ...centre, r: 5}));
    if (onFront) group.append(svg('circle', {class: 'ring', ...centre, r: 8.5}));
  }
  // Its corners stand for a dot, which is larger than a point of a line.
  const marks = placed.flatMap(
      ({anchor: {x, y}}) => [-5, 5].flatMap(dx => [-5, 5].map(dy => ({x: x + dx, y: y + dy}))));
  const places = scatterLabels(placed, plot.lineHeight, {...plot.box, top: 0}, marks);
  for (const [i, label] of placed.entries()) {
    plot.drawLabel(label.series, label.series.approach === chosen, label, places[i], label.anchor);
  }
}

/**
 * @param {Series} series
 * @param {string[]} figures Its time and memory.
 * @param {string} verdict
 * @param {string} style
 */
function tradeoffRow(series, figures, verdict, style) {
  return html(
      'tr', {class: series.fault ? 'fault' : style},
      html('th', {class: 'words'}, lineSample(series), ' ', series.name),
      ...figures.map(figure => html('td', {}, figure)), html('td', {class: 'words'}, verdict));
}

/** @param {Series} series */
function stopPhrase({stop}) {
  return stop ? `${stop.phrase} at ${formatSize(stop.size)}` : '';
}

/**
 * @param {HTMLElement} figure
 * @param {View} view
 */
function drawTradeoff(figure, view) {
  const entrants = entrantsOf(view);
  required(figure, 'figcaption', HTMLElement).textContent =
      `Time against memory${entrants.length > 0 ? ` at ${formatSize(view.size)}` : ''}`;
  drawEntrants(required(figure, ':scope > svg', SVGSVGElement), entrants, view.chosen);

  const rows = entrants.map(({series, time, memory, beatenBy, onFront}) => {
    const winner = entrants.find(other => beatenBy.includes(other.series));
    const verdict = winner ? `beaten by ${winner.series.name}` : 'unbeaten';
    return tradeoffRow(
        series, [formatValue(time, 'ns'), formatValue(memory, 'bytes')],
        series.fault ? stopPhrase(series) : verdict, onFront ? 'unbeaten' : '');
  });
  for (const series of view.shown()) {
    if (entrants.some(entrant => entrant.series === series)) continue;
    const hasStopped = series.stop && series.stop.size <= view.size;
    rows.push(
        tradeoffRow(series, ['-', '-'], hasStopped ? stopPhrase(series) : 'not measured', 'muted'));
  }
  required(figure, 'tbody', HTMLElement).replaceChildren(...rows);
}
