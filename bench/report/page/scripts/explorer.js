// Puts charts and controls at the head of one problem's section, and keeps them in step.

/** @type {Map<string, (view: View) => void>} */
const CHART_KEYS = new Map([
  ['ArrowLeft', view => view.stepSize(-1)],
  ['ArrowRight', view => view.stepSize(1)],
  ['Home', view => view.stepSize(-Infinity)],
  ['End', view => view.stepSize(Infinity)],
  ['ArrowUp', view => view.stepApproach(-1)],
  ['ArrowDown', view => view.stepApproach(1)],
]);

class Explorer {
  /** @param {Element} section */
  constructor(section) {
    this.section = section;
    this.races = [...section.querySelectorAll('.race')];
    this.approaches = required(section, '.approaches', HTMLElement);
    this.view = new View(JSON.parse(required(section, 'script', HTMLScriptElement).text));

    const template = required(document, '#explorer', HTMLTemplateElement);
    this.races[0].before(document.importNode(template.content, true));
    this.root = required(section, '.explorer', HTMLElement);
    this.controls = new Controls(this.root, this.view, () => this.update());
    this.chart = new CurveChart(required(this.root, '.curves', HTMLElement), this.view);
    this.tradeoff = required(this.root, '.tradeoff', HTMLElement);
    for (const card of this.approaches.querySelectorAll('article')) {
      card.querySelector('details')?.setAttribute('open', '');
    }
    this.listenToCharts();
    this.layOutForPrint(false);
    this.update();
  }

  listenToCharts() {
    const {chart, view} = this;
    chart.image.addEventListener('pointermove', event => {
      if (event.pointerType !== 'touch') chart.showValues(chart.nearest(event)?.size);
    });
    chart.image.addEventListener('pointerleave', event => {
      if (event.pointerType !== 'touch') chart.showValues(undefined);
    });
    chart.image.addEventListener('click', event => {
      const nearest = chart.nearest(event);
      if (!nearest) return;
      const onLabel = event.target instanceof Element && event.target.matches('.label');
      if (!onLabel) view.size = nearest.size;
      this.choose(approachHitBy(event) ?? nearest.approach);
      chart.showValues(view.size);
    });
    chart.image.addEventListener('keydown', event => {
      if (event.key === 'Escape') chart.showValues(undefined);
      const change = CHART_KEYS.get(event.key);
      if (!change || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      change(view);
      this.update();
      chart.showValues(view.size);
    });
    // On a phone the readout takes room, and to remove it under a finger would move the target.
    this.root.addEventListener('keyup', ({key, target}) => {
      if (key === 'Tab') chart.showValues(target === chart.image ? view.size : undefined);
    });
    this.tradeoff.addEventListener('click', event => {
      const approach = approachHitBy(event);
      if (approach !== undefined) this.choose(approach);
    });
  }

  /** @param {number} approach */
  choose(approach) {
    if (approach !== READING.approach) this.view.chosen = approach;
    this.update();
  }

  /**
   * Shows the race whose section has that id, if it is one of this problem's.
   * @param {string} id
   */
  reveal(id) {
    const index = this.races.findIndex(race => race.id === id);
    if (index < 0) return false;
    this.view.selectRace(index);
    this.update();
    this.section.scrollIntoView();
    return true;
  }

  /**
   * On paper, the section is as it would be without a script.
   * @param {boolean} forPrint
   */
  layOutForPrint(forPrint) {
    for (const figures of this.section.querySelectorAll('.figures')) {
      figures.toggleAttribute('open', forPrint);
    }
    if (forPrint) {
      this.races[this.races.length - 1].after(this.approaches);
    } else {
      required(this.root, 'aside', HTMLElement).append(this.approaches);
    }
  }

  update() {
    const {view} = this;
    view.settleSize();
    this.controls.update();
    for (const [i, race] of this.races.entries()) {
      race.classList.toggle('away', view.problem.races[i] !== view.race);
    }
    for (const card of this.approaches.querySelectorAll('article')) {
      card.classList.toggle('chosen', Number(card.dataset.approach) === view.chosen);
    }
    if (this.root.clientWidth === 0) return;
    this.chart.draw();
    drawTradeoff(this.tradeoff, view);
  }
}
