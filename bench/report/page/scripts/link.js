// A view as the fragment of an address, and back. Everything goes by its name, so a link outlives a
// run with more shapes or approaches; what it names in vain is left as it starts.

/** @param {string} size As it is shown. */
function plainSize(size) {
  return size.replaceAll(',', '');
}

/** @param {View} view */
function linkTo(view) {
  const {race} = view;
  const nameOf = (/** @type {number|undefined} */ index) =>
      view.everyEntrant().find(({approach}) => approach === index)?.name;
  const link = new URLSearchParams();
  const parts = {
    metric: view.panel,
    size: race.sizes[view.size] && plainSize(race.sizes[view.size]),
    values: view.isSizePicked ? 'on' : 'off',
    approach: nameOf(view.chosen),
    base: nameOf(view.base),
    source: view.listings && (view.listings.join('-') || 'none')
  };
  for (const [key, value] of Object.entries(parts)) {
    if (value) link.set(key, value);
  }
  const shown = view.shown().map(({name}) => name);
  if (shown.length < race.entrants.length) {
    for (const name of shown.length > 0 ? shown : ['']) link.append('show', name);
  }
  return withTheme(`#${view.section().id}&${link}`);
}

function themeChooser() {
  return required(document, '#theme select', HTMLSelectElement);
}

/**
 * The same link, with the theme that is chosen.
 * @param {string} hash
 */
function withTheme(hash) {
  const {selectedIndex, selectedOptions} = themeChooser();
  const parts = hash.slice(1).split('&').filter(part => part && !part.startsWith('theme='));
  if (selectedIndex > 0) parts.push(`theme=${selectedOptions[0].text}`);
  return `#${parts.join('&')}`;
}

/**
 * A link that names no theme leaves it as it is.
 * @param {string} hash
 */
function followTheme(hash) {
  const chooser = themeChooser();
  const name = new URLSearchParams(hash.slice(1)).get('theme');
  chooser.value = [...chooser.options].find(({text}) => text === name)?.value ?? chooser.value;
  required(document, '#dark-style', HTMLStyleElement).media = chooser.value;
  if (withTheme(hash) !== (hash || '#')) history.replaceState(null, '', withTheme(hash));
}

/**
 * False if the link is to another problem.
 * @param {string} hash
 * @param {View} view
 */
function followLink(hash, view) {
  const link = new URLSearchParams(hash.slice(1));
  const ids = view.sections.map(({id}) => new URLSearchParams(id));
  if (link.get('problem') !== ids[0].get('problem')) return false;
  view.start(Math.max(0, ids.findIndex(id => id.get('shape') === link.get('shape'))));

  const {entrants, sizes} = view.race;
  view.panel = view.figures(false)
                   .find(({dataset}) => dataset.panel === link.get('metric'))
                   ?.dataset.panel ??
      view.panel;
  const size = sizes.findIndex(each => plainSize(each) === link.get('size'));
  if (size >= 0) view.size = size;
  view.isSizePicked = size >= 0 && link.get('values') !== 'off';
  view.chosen = entrants.find(({name}) => name === link.get('approach'))?.approach ?? view.chosen;
  view.base = view.everyEntrant().find(({name}) => name === link.get('base'))?.approach;
  view.listings = link.get('source')?.split('-');
  const shown = link.getAll('show');
  if (shown.includes('') || entrants.some(({name}) => shown.includes(name))) {
    view.hidden =
        new Set(entrants.filter(({name}) => !shown.includes(name)).map(({approach}) => approach));
  }
  return true;
}
