// Puts the charts and controls at the head of one problem's section, and keeps them in step.

/** How many sizes each key steps. */
const SIZE_KEYS =
    new Map([['ArrowLeft', -1], ['ArrowRight', 1], ['Home', -Infinity], ['End', Infinity]]);
/** @type {Map<string, 1|-1>} */
const APPROACH_KEYS = new Map([['ArrowUp', -1], ['ArrowDown', 1]]);

class Explorer {
  /** @param {Element} section */
  constructor(section) {
    this.section = section;
    this.races = [...section.querySelectorAll('.race')];
    this.approaches = required(section, '.approaches', HTMLElement);
    this.view =
        new View(JSON.parse(required(section, 'script', HTMLScriptElement).text), this.races);

    const template = required(document, '#explorer', HTMLTemplateElement);
    this.races[0].before(document.importNode(template.content, true));
    this.root = required(section, '.explorer', HTMLElement);
    this.controls = new Controls(this.root, this.view, () => this.change());
    this.cards = new Cards(this.approaches, this.view, () => this.change());
    this.readout = new Readout(required(this.root, '.curves', HTMLElement), this.view);
    this.tradeoff = required(this.root, '.tradeoff', HTMLElement);
    this.listenToCharts();
    this.layOutForPrint(false);
    this.update();
  }

  listenToCharts() {
    const {readout, view} = this;
    const {picture} = readout;
    picture.addEventListener('pointermove', event => {
      if (event.pointerType !== 'touch') readout.show(readout.nearest(event)?.size);
    });
    picture.addEventListener('pointerleave', event => {
      if (event.pointerType !== 'touch') readout.show(undefined);
    });
    picture.addEventListener('click', event => {
      const nearest = readout.nearest(event);
      const onLabel = event.target instanceof Element && event.target.matches('.label');
      if (nearest && !onLabel) view.size = nearest.size;
      view.isSizePicked = true;
      this.choose(approachOf(event.target) ?? approachOf(nearest?.group ?? null));
      readout.bringIntoView();
    });
    picture.addEventListener('keydown', event => {
      if (event.key === 'Escape') {
        view.isSizePicked = false;
        this.change();
      }
      const sizes = SIZE_KEYS.get(event.key);
      const approaches = APPROACH_KEYS.get(event.key);
      if (!(sizes || approaches) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      view.size = readout.sizeAfter(sizes ?? 0);
      if (approaches) view.stepApproach(approaches);
      view.isSizePicked = true;
      this.change();
      readout.bringIntoView();
    });
    // On a phone the readout takes room, and to remove it under a finger would move the target.
    this.root.addEventListener('keyup', ({key, target}) => {
      if (key === 'Tab') readout.show(target === picture ? readout.sizeAfter(0) : undefined);
    });
    required(this.tradeoff, '.picture', HTMLElement)
        .addEventListener('click', ({target}) => this.choose(approachOf(target)));
  }

  /** @param {number|undefined} approach */
  choose(approach) {
    this.view.choose(approach ?? this.view.chosen);
    this.change();
  }

  /** After the reader has changed the view. */
  change() {
    this.update();
    history.replaceState(null, '', linkTo(this.view));
  }

  /**
   * Shows the view that the link names, if it is one of this problem's.
   * @param {string} hash
   */
  reveal(hash) {
    if (!followLink(hash, this.view)) return false;
    this.update();
    this.section.scrollIntoView();
    // The next Tab goes on from here, and not from the link.
    fillElement(this.root, {tabindex: -1}, []).focus({preventScroll: true});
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
    this.controls.update();
    for (const race of this.races) race.classList.toggle('away', race !== view.section());
    this.cards.update();
    this.readout.update();
    showTradeoff(this.tradeoff, view);
  }
}
