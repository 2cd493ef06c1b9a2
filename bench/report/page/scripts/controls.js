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
    this.metric = required(root, '[name=metric]', HTMLSelectElement);
    this.approach = required(root, '[name=approach]', HTMLSelectElement);
    this.size = required(root, '[name=size]', HTMLInputElement);
    this.exponential = required(root, '[name=exponential]', HTMLButtonElement);
    this.toggles = required(root, '.toggles', HTMLElement);
    /** @type {Race|undefined} The one whose approaches are listed. */
    this.listed = undefined;
    this.shape.append(...view.problem.races.map(({shape}) => new Option(shape)));

    /** @type {(target: Element, type: string, change: (event: Event) => void) => void} */
    const on = (target, type, change) => target.addEventListener(type, event => {
      change(event);
      onChange();
    });
    const perItem = required(root, '[name=per-item]', HTMLInputElement);
    on(this.shape, 'change', () => view.selectRace(this.shape.selectedIndex));
    on(this.metric, 'change', () => view.metric = /** @type {Metric} */ (this.metric.value));
    on(perItem, 'change', () => view.perItem = perItem.checked);
    on(this.approach, 'change', () => view.chosen = Number(this.approach.value));
    on(this.size, 'input', () => view.size = view.sizes()[this.size.valueAsNumber]);
    on(required(root, '[name=all]', HTMLButtonElement), 'click', () => view.hidden.clear());
    on(this.exponential, 'click', () => {
      const others = view.race.series.filter(series => !view.isExponential(series));
      view.hidden = new Set(others.map(({approach}) => approach));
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
    if (this.listed !== view.race) this.listApproaches();
    for (const toggle of this.toggles.querySelectorAll('input')) {
      toggle.checked = !view.hidden.has(Number(toggle.value));
    }
    for (const option of this.metric.options) {
      option.disabled = !view.has(/** @type {Metric} */ (option.value));
    }
    this.shape.selectedIndex = view.problem.races.indexOf(view.race);
    this.metric.value = view.metric;
    this.approach.value = `${view.chosen}`;
    this.exponential.disabled = !view.race.series.some(series => view.isExponential(series));

    const sizes = view.sizes();
    this.size.disabled = sizes.length < 2;
    this.size.max = `${Math.max(0, sizes.length - 1)}`;
    this.size.value = `${sizes.indexOf(view.size)}`;
    this.size.setAttribute('aria-valuetext', formatSize(view.size));
  }

  listApproaches() {
    const {series} = this.listed = this.view.race;
    this.approach.replaceChildren(
        ...series.map(({name, approach}) => new Option(name, `${approach}`)));
    this.toggles.replaceChildren(...series.map(
        each => html(
            'label', {}, html('input', {type: 'checkbox', value: each.approach}), lineSample(each),
            each.name)));
  }
}
