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
      ...costs.map(cost => html('td', {}, cost)), html('td', {class: 'words'}, verdict));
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
  slider.disabled = panels.length < 2;
  slider.max = `${panels.length - 1}`;
  slider.valueAsNumber = panels.indexOf(panel);
  slider.setAttribute('aria-valuetext', `${view.race.parameter} = ${view.race.sizes[panel.size]}`);

  // The stairs were drawn for all approaches.
  picture.querySelector('.front')?.classList.toggle(
      'away', !!picture.querySelector('.away:not(.beaten)'));

  const unlisted = new Map(view.shown().map(entrant => [entrant.approach, entrant]));
  const shown = new Map(unlisted);
  const rows = [...picture.querySelectorAll('[data-costs]')].flatMap(group => {
    const entrant = shown.get(approachOf(group) ?? NaN);
    if (!entrant) return [];
    unlisted.delete(entrant.approach);
    const [winner] =
        listIn(group, 'data-beaten-by').flatMap(rival => shown.get(Number(rival)) ?? []);
    group.classList.toggle('beaten', !!winner);
    const verdict = winner ? `beaten by ${winner.name}` : 'unbeaten';
    return tradeoffRow(
        entrant, listIn(group, 'data-costs'), (entrant.fault && entrant.stop?.phrase) || verdict,
        winner ? '' : 'unbeaten');
  });
  for (const entrant of unlisted.values()) {
    const {stop} = entrant;
    const verdict = stop && stop.from <= panel.size ? stop.phrase : 'unknown';
    rows.push(tradeoffRow(entrant, ['-', '-'], verdict, 'muted'));
  }
  required(frame, 'tbody', HTMLElement).replaceChildren(...rows);
}
