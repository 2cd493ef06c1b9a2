// The chosen approach's card: which of its listings are open, and what its diff is against.

/**
 * The lines of a card's whole source.
 * @param {Element} card
 */
function sourceOf(card) {
  return [...card.querySelectorAll('.code pre > *')].map(line => line.textContent ?? '');
}

/**
 * @param {string} letters One a line: kept, deleted, added, or so many that are folded away.
 * @param {string[]} before
 * @param {string[]} after
 */
function diffLines(letters, before, after) {
  return (letters.match(/\d*[kdaf]/g) ?? []).map(letter => {
    if (letter === 'd') return html('del', {}, before.shift() ?? '');
    if (letter === 'a') return html('ins', {}, after.shift() ?? '');
    const count = parseInt(letter) || 1;
    before.splice(0, count);
    const [text] = after.splice(0, count);
    return letter === 'k' ? html('span', {}, text) : html('i', {}, `${count} unchanged lines`);
  });
}

class Cards {
  /**
   * @param {HTMLElement} approaches
   * @param {View} view
   * @param {() => void} onChange
   */
  constructor(approaches, view, onChange) {
    this.view = view;
    this.cards = new Map([...approaches.querySelectorAll('article')].map(
        card => [Number(card.dataset.approach), card]));
    this.base = html('select', {name: 'base'});
    this.chooser = html('label', {class: 'base'}, 'Compare with ', this.base);
    this.base.addEventListener('change', () => {
      view.base = Number(this.base.value);
      onChange();
    });
    approaches.addEventListener('click', event => {
      const listing =
          event.target instanceof Element && event.target.closest('summary')?.parentElement;
      if (!(listing instanceof HTMLDetailsElement)) return;
      event.preventDefault();
      listing.open = !listing.open;
      view.listings =
          [...listing.parentElement?.querySelectorAll('[open]') ?? []].map(each => each.className);
      onChange();
    });
  }

  update() {
    const {chosen, listings} = this.view;
    for (const [approach, card] of this.cards) card.classList.toggle('chosen', approach === chosen);
    const card = this.cards.get(chosen);
    if (!card) return;
    card.querySelectorAll('details').forEach(
        (listing, i) => listing.open = listings?.includes(listing.className) ?? i === 0);
    this.showDiff(card);
  }

  /** @param {HTMLElement} card */
  showDiff(card) {
    const bases = listIn(card, 'data-diffs').flatMap(entry => {
      const [index, letters] = entry.split(':');
      const other = this.cards.get(Number(index));
      return other ? {
        approach: Number(index),
        letters,
        other,
        name: required(other, 'h4', HTMLElement).textContent ?? ''
      } :
                     [];
    });
    // The usual base may not have been measured, and then has no card.
    const base = bases.find(({approach}) => approach === this.view.base) ??
        bases.find(({approach}) => `${approach}` === card.dataset.base) ?? bases[0];
    if (bases.length < 2) return this.chooser.remove();

    const count = (/** @type {string} */ letter) => base.letters.split(letter).length - 1;
    const summary = required(card, '.diff summary', HTMLElement);
    summary.textContent = `What changed from ${base.name} (+${count('a')} −${count('d')})`;
    required(card, '.diff pre', HTMLElement)
        .replaceChildren(...diffLines(base.letters, sourceOf(base.other), sourceOf(card)));
    if (this.chooser.previousSibling !== summary) {
      summary.after(this.chooser);
      this.base.replaceChildren(
          ...bases.map(({name, approach}) => new Option(name, `${approach}`)));
    }
    this.base.value = `${base.approach}`;
  }
}
