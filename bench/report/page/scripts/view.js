// What the reader has chosen to see of one problem.

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 * @returns {T|undefined}
 */
function leastBy(items, cost) {
  return items.reduce((best, item) => cost(item) < cost(best) ? item : best, items[0]);
}

class View {
  /**
   * @param {Race[]} races
   * @param {Element[]} sections One for each race.
   */
  constructor(races, sections) {
    this.races = races;
    this.sections = sections;
    this.race = races[0];
    this.panel = '';
    /** @type {Set<number>} */
    this.hidden = new Set();
    this.chosen = 0;
    this.size = 0;
    /** Then its values stay in view. */
    this.isSizePicked = false;
    /** @type {number|undefined} The approach that diffs are against, if not the usual one. */
    this.base = undefined;
    /** @type {string[]|undefined} The classes of a card's open listings, if not just its first. */
    this.listings = undefined;
    this.start(0);
  }

  /**
   * Goes to that race, with nothing chosen yet.
   * @param {number} index
   */
  start(index) {
    this.race = this.races[index];
    this.panel = this.firstPanel();
    this.hidden.clear();
    this.chosen = this.race.pick;
    this.size = this.race.telling;
    this.isSizePicked = false;
    this.base = this.listings = undefined;
  }

  everyEntrant() {
    return this.races.flatMap(({entrants}) => entrants);
  }

  /**
   * Each approach has its own usual base for a diff.
   * @param {number} approach
   */
  choose(approach) {
    if (approach !== this.chosen) this.base = undefined;
    this.chosen = approach;
  }

  /** @param {number} approach */
  showOnly(approach) {
    this.hidden =
        new Set(this.everyEntrant().map(each => each.approach).filter(each => each !== approach));
    this.choose(approach);
  }

  firstPanel() {
    return this.figures(false)[0]?.dataset.panel ?? '';
  }

  section() {
    return this.sections[this.races.indexOf(this.race)];
  }

  /**
   * The race's drawn panels: those that are drawn for each size, or the others.
   * @param {boolean} bySize
   */
  figures(bySize) {
    const roots =
        [this.section(), required(this.section(), 'template', HTMLTemplateElement).content];
    return roots.flatMap(root => [...root.querySelectorAll('figure')])
        .filter(figure => figure.hasAttribute('data-size') === bySize);
  }

  /**
   * Keeps as much of the view as the new shape allows.
   * @param {number} index
   */
  selectRace(index) {
    const size = this.race.sizes[this.size];
    const {parameter} = this.race;
    const race = this.race = this.races[index];
    const isKept = race.parameter === parameter && race.sizes.includes(size);
    this.size = isKept ? race.sizes.indexOf(size) : race.telling;
    if (!this.figures(false).some(({dataset}) => dataset.panel === this.panel)) {
      this.panel = this.firstPanel();
    }
    if (!race.entrants.some(({approach}) => approach === this.chosen)) {
      this.choose(race.pick);
    }
  }

  shown() {
    return this.race.entrants.filter(({approach}) => !this.hidden.has(approach));
  }

  /** @param {1|-1} step */
  stepApproach(step) {
    const shown = this.shown().map(({approach}) => approach);
    this.choose(shown.at((shown.indexOf(this.chosen) + step) % shown.length) ?? this.chosen);
  }

  /**
   * Gives a cell of a map to the fastest that is shown. Its lead was over rivals that are hidden.
   * @param {Element} cell
   */
  passOnCell(cell) {
    const ranking = listIn(cell, 'data-ranking');
    const isShown = (/** @type {string} */ entry) => !this.hidden.has(parseInt(entry));
    const [, approach, time, doubt] = ranking.find(isShown)?.match(/^(\d+) (.*?)( \?)?$/) ?? [];
    const entrant = this.race.entrants.find(each => each.approach === Number(approach));
    if (!entrant || ranking.slice(0, 2).every(isShown)) return;
    const [name, figures] = cell.querySelectorAll('text');
    name.textContent = entrant.name + (doubt ?? '');
    figures.textContent = time;
    const width = cell.firstElementChild?.getBoundingClientRect().width ?? 0;
    name.style.fontSize = `${Math.min(1, width / name.getBoundingClientRect().width || 1) * 13}px`;
    fillElement(cell, {class: entrant.color, 'data-approach': approach}, []);
  }

  /**
   * Puts a copy of a drawn panel into `frame`, with what is hidden and chosen marked.
   * @param {HTMLElement|undefined} figure
   * @param {HTMLElement} frame It has a caption and a picture.
   * @param {string} otherwise Stands in place of a figure that is missing.
   */
  present(figure, frame, otherwise) {
    const picture = required(frame, '.picture', HTMLElement);
    required(frame, 'figcaption', HTMLElement).textContent =
        figure?.querySelector('figcaption')?.textContent ?? '';
    const image = figure?.querySelector('svg')?.cloneNode(true) ?? otherwise;
    picture.replaceChildren(this.shown().length > 0 ? image : 'No approach is shown.');
    for (const cell of picture.querySelectorAll('[data-ranking]')) this.passOnCell(cell);
    for (const group of picture.querySelectorAll('[data-approach]')) {
      group.classList.toggle('away', this.hidden.has(approachOf(group) ?? NaN));
      group.classList.toggle('chosen', approachOf(group) === this.chosen);
    }
    return picture;
  }
}
