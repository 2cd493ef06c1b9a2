// The form controls of one problem: they change its view, and show what the view holds.

class Controls {
  /**
   * @param {HTMLElement} root
   * @param {View} view
   * @param {() => void} onChange
   */
  constructor(root, view, onChange) {
    this.view = view;
    this.shape = required(root, '[name=shape]', HTMLSelectElement);
    this.panel = required(root, '[name=panel]', HTMLSelectElement);
    this.approach = required(root, '[name=approach]', HTMLSelectElement);
    this.toggles = required(root, '.toggles', HTMLElement);
    this.all = required(root, '[name=all]', HTMLButtonElement);
    /** @type {Race|undefined} The one whose panels and approaches are listed. */
    this.listed = undefined;
    this.shape.append(...view.races.map(({shape}) => new Option(shape)));

    /** @type {(target: Element, type: string, change: (event: Event) => void) => void} */
    const on = (target, type, change) => target.addEventListener(type, event => {
      change(event);
      onChange();
    });
    const size = required(root, '[name=size]', HTMLInputElement);
    on(this.shape, 'change', () => view.selectRace(this.shape.selectedIndex));
    on(this.panel, 'change', () => view.panel = this.panel.value);
    on(this.approach, 'change', () => view.choose(Number(this.approach.value)));
    on(size, 'input', () => view.size = tradeoffPanels(view)[size.valueAsNumber].size);
    on(this.all, 'click', () => view.hidden.clear());
    this.toggles.addEventListener('click', ({target}) => {
      if (!(target instanceof HTMLButtonElement)) return;
      view.showOnly(Number(target.value));
      onChange();
    });
    on(this.toggles, 'change', ({target}) => {
      const {checked, value} = /** @type {HTMLInputElement} */ (target);
      if (checked) {
        view.hidden.delete(Number(value));
      } else {
        view.hidden.add(Number(value));
      }
    });
  }

  update() {
    const {view} = this;
    // Listing anew would take the focus from a toggle.
    if (this.listed !== view.race) this.listRace();
    for (const toggle of this.toggles.querySelectorAll('input')) {
      toggle.checked = !view.hidden.has(Number(toggle.value));
    }
    this.shape.selectedIndex = view.races.indexOf(view.race);
    this.panel.value = view.panel;
    this.approach.value = `${view.chosen}`;

    // What offers no choice is not shown.
    for (const list of [this.shape, this.panel, this.approach])
      list.closest('label')?.toggleAttribute('hidden', list.length < 2);
    this.all.hidden = view.shown().length === view.race.entrants.length;
    this.toggles.hidden = view.race.entrants.length < 2 || this.panel.length === 0;
  }

  listRace() {
    const {entrants} = this.listed = this.view.race;
    this.panel.replaceChildren(...this.view.figures(false).map(
        figure => new Option(
            figure.querySelector('figcaption')?.textContent ?? '', figure.dataset.panel)));
    this.approach.replaceChildren(
        ...entrants.map(({name, approach}) => new Option(name, `${approach}`)));
    this.toggles.replaceChildren(...entrants.map(
        each => html(
            'span', {},
            html(
                'label', {}, html('input', {type: 'checkbox', value: each.approach}),
                lineSample(each), each.name),
            html('button', {value: each.approach, 'aria-label': `Only ${each.name}`}, 'only'))));
  }
}
