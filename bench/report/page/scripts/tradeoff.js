// Time against memory at one size: which approaches nothing shown beats on both.

/**
 * The race's panels of this kind, by rising size.
 * @param {View} view
 */
function tradeoffPanels(view) {
  return view.figures(true)
      .map(figure => ({figure, size: view.race.sizes.indexOf(figure.dataset.size ?? '')}))
      .sort((a, b) => a.size - b.size);
}

/**
 * @param {Entrant} entrant
 * @param {string[]} costs Its time and memory.
 * @param {string} verdict
 * @param {string} style
 */
function tradeoffRow(entrant, costs, verdict, style) {
  return html(
      'tr', {class: entrant.fault ? 'fault' : style},
      html('th', {class: 'words'}, lineSample(entrant), ' ', entrant.name),
      ...costs.map((cost, i) => html('td', {'data-heading': ['time', 'memory'][i]}, cost)),
      html('td', {class: 'words'}, verdict));
}

/**
 * @param {HTMLElement} frame
 * @param {View} view
 */
function showTradeoff(frame, view) {
  const panels = tradeoffPanels(view);
  const panel = leastBy(panels, ({size}) => Math.abs(size - view.size));
  frame.hidden = !panel;
  if (!panel) return;
  const picture = view.present(panel.figure, frame, '');
  const slider = required(frame, '[name=size]', HTMLInputElement);
  required(frame, '.size', HTMLElement).hidden = panels.length < 2;
  slider.max = `${panels.length - 1}`;
  slider.valueAsNumber = panels.indexOf(panel);
  slider.setAttribute('aria-valuetext', `${view.race.parameter} = ${view.race.sizes[panel.size]}`);

  const shown = new Map(view.shown().map(entrant => [entrant.approach, entrant]));
  const measured = new Map([...picture.querySelectorAll('[data-costs]')].flatMap(group => {
    const entrant = shown.get(approachOf(group) ?? NaN);
    return entrant ? [[entrant, group]] : [];
  }));
  const others = view.shown().filter(entrant => !measured.has(entrant));
  const hasStopped = (/** @type {Entrant} */ {stop}) => !!stop && stop.from <= panel.size;
  // One that met a limit has lost. Any other that is missing might have won.
  const areAllKnown = others.every(entrant => hasStopped(entrant) && !entrant.stop?.couldGoOn);
  const rivals = [...measured.keys()].filter(({fault}) => !fault).length;

  const rows = [...measured].map(([entrant, group]) => {
    const [defeat] = listIn(group, 'data-beaten-by').flatMap(entry => {
      const winner = shown.get(parseInt(entry));
      return winner ? `beaten by ${winner.name}: ${entry.slice(entry.indexOf(' ') + 1)}` : [];
    });
    const leads = !defeat && rivals > 1;
    const lead =
        rivals < 2 ? 'nothing to compare with' : `not beaten among the ${rivals} measured here`;
    group.classList.toggle('beaten', !leads);
    const verdict = (entrant.fault && entrant.stop?.phrase) || defeat ||
        (leads && areAllKnown ? 'unbeaten' : lead);
    return tradeoffRow(entrant, listIn(group, 'data-costs'), verdict, leads ? 'unbeaten' : '');
  });
  for (const entrant of others) {
    rows.push(tradeoffRow(
        entrant, ['-', '-'], (hasStopped(entrant) && entrant.stop?.phrase) || 'not measured here',
        'muted'));
  }
  // The stairs were drawn for all approaches.
  picture.querySelector('.front')?.classList.toggle(
      'away', rivals < 2 || !!picture.querySelector('.away:not(.beaten, .front)'));
  required(frame, 'tbody', HTMLElement).replaceChildren(...rows);
}
