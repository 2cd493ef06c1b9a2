// Steps through a trace. The page holds all of it, and each node says at which steps it matters.

/**
 * Scrolls `pane`, and nothing around it, to have `element` in its middle unless it is in view.
 * @param {Element} pane
 * @param {Element} element
 */
function bringIntoPane(pane, element) {
  const MARGIN = 24;
  const outer = pane.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  if (inner.top < outer.top + MARGIN || inner.bottom > outer.bottom - MARGIN) {
    pane.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
  if (inner.left < outer.left || inner.right > outer.right - MARGIN) {
    pane.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  }
}

class Stepper {
  /** @param {HTMLElement} section */
  constructor(section) {
    const part = (/** @type {string} */ selector) =>
        /** @type {HTMLElement} */ (section.querySelector(selector));
    this.section = section;
    this.name = part('h2').textContent ?? '';
    this.picture = part('.picture');
    this.source = part('.source');
    this.caption = part('output');
    this.slider = /** @type {HTMLInputElement} */ (part('input'));
    this.nodes = /** @type {HTMLElement[]} */ ([...section.querySelectorAll('.node')]);
    /** The answer has a step of its own. */
    this.last = 1 + Math.max(0, ...this.nodes.map(node => Number(node.dataset.ends)));
    this.tab = Object.assign(document.createElement('button'), {textContent: this.name});
    this.tab.setAttribute('role', 'tab');
    this.step = 1;

    this.slider.max = `${this.last}`;
    part('.controls').hidden = false;
  }

  /** @param {number} wanted */
  show(wanted) {
    const step = this.step = Math.max(1, Math.min(this.last, Math.round(wanted) || 1));
    const now = this.nodes.find(({dataset}) => [dataset.begins, dataset.ends].includes(`${step}`));
    const reads = now?.dataset.reads?.split(' ') ?? [];
    const bases = now?.dataset.bases?.split('|') ?? [];
    for (const box of this.section.querySelectorAll('.box')) {
      box.classList.toggle('read', bases.includes(box.getAttribute('data-label') ?? ''));
    }
    for (const node of this.nodes) {
      const {begins, ends, gone, covered} = node.dataset;
      const isLater = step < Number(begins);
      node.classList.toggle('later', isLater);
      node.classList.toggle('open', step < Number(ends));
      node.classList.toggle('gone', step >= Number(gone ?? Infinity));
      node.classList.toggle(
          'covered',
          step >= Number(covered ?? Infinity) || (isLater && !!node.previousElementSibling));
      node.classList.toggle('read', reads.includes(begins ?? ''));
      node.classList.toggle('now', node === now);
    }
    const {ending, endingLines} = this.section.dataset;
    const atEnd = {says: ending, lines: endingLines || this.nodes[0]?.dataset.lines};
    const {says, lines, saysFirst, linesFirst} =
        /** @type {DOMStringMap} */ (now?.dataset ?? atEnd);
    const isOpen = now?.classList.contains('open');
    this.section.classList.toggle('ended', !now);
    this.slider.value = `${step}`;
    this.caption.textContent = `Step ${step} of ${this.last}: ${isOpen ? saysFirst : says}`;
    this.markLines(isOpen ? linesFirst : lines);
    if (now) bringIntoPane(this.picture, now);
  }

  /** Shrinks the picture to its pane, as far as it can still be read. */
  fit() {
    const SMALLEST = 0.5;
    const {picture} = this;
    let scale = 1;
    do {
      picture.style.setProperty('--scale', `${scale}`);
      scale -= 0.05;
    } while (
        scale >= SMALLEST &&
        (picture.scrollWidth > picture.clientWidth || picture.scrollHeight > picture.clientHeight));
  }

  /** @param {string|undefined} lines The first and the last. */
  markLines(lines) {
    const [first, last] = lines?.split(' ').map(Number) ?? [];
    [...this.source.children].forEach(
        (line, i) => line.classList.toggle('marked', first <= i && i <= last));
    if (lines) bringIntoPane(this.source, this.source.children[first]);
  }
}

const steppers = [...document.querySelectorAll('section')].map(section => new Stepper(section));
let current = steppers[0];

/**
 * One approach shows at a time, and the address names it and its step. The others' steps are kept
 * for Back and a reload.
 * @param {Stepper} stepper
 * @param {number} step
 */
function goTo(stepper, step) {
  const hadFocus =
      current.section.contains(document.activeElement) || current.tab === document.activeElement;
  for (const each of steppers) {
    each.section.classList.toggle('current', each === stepper);
    each.tab.setAttribute('aria-selected', `${each === stepper}`);
  }
  if (stepper !== current) {
    if (hadFocus) stepper.tab.focus();
    (current = stepper).fit();
  }
  stepper.show(step);
  const link = new URLSearchParams({approach: stepper.name, step: `${stepper.step}`});
  history.replaceState(steppers.map(each => each.step), '', `#${link}`);
}

function followAddress() {
  const link = new URLSearchParams(location.hash.slice(1));
  steppers.forEach((each, i) => each.show(history.state?.[i] ?? each.step));
  const named = steppers.find(({name}) => name === link.get('approach'));
  goTo(named ?? current, named ? Number(link.get('step')) : current.step);
  current.fit();
}

/** @type {Record<string, number>} By a button's name or a key's. */
const MOVES = {
  start: -Infinity,
  back: -1,
  forward: 1,
  end: Infinity,
  Home: -Infinity,
  End: Infinity,
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1
};

/**
 * A clicker's keys go on into the next approach.
 * @param {KeyboardEvent} event
 */
function stepByKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const numbered = steppers[parseInt(event.key) - 1];
  if (numbered) goTo(numbered, numbered.step);
  const move = MOVES[event.key];
  if (!move || event.shiftKey) return;
  event.preventDefault();
  const step = current.step + move;
  const next = steppers[steppers.indexOf(current) + move];
  if (next && event.key.startsWith('Page') && (step < 1 || step > current.last)) {
    goTo(next, move > 0 ? 1 : next.last);
  } else {
    goTo(current, step);
  }
}

const tabs = /** @type {HTMLElement} */ (document.querySelector('nav'));
for (const stepper of steppers) {
  for (const button of stepper.section.querySelectorAll('button')) {
    button.addEventListener('click', () => goTo(stepper, stepper.step + MOVES[button.name]));
  }
  stepper.slider.addEventListener('input', () => goTo(stepper, stepper.slider.valueAsNumber));
  stepper.tab.addEventListener('click', () => goTo(stepper, stepper.step));
  tabs.append(stepper.tab);
}
tabs.hidden = false;
document.body.classList.add('stepping');
addEventListener('keydown', stepByKey);
addEventListener('resize', () => {
  current.fit();
  current.show(current.step);
});
// Paper gets the whole of each picture.
addEventListener('beforeprint', () => {
  const steps = steppers.map(each => each.step);
  for (const each of steppers) each.show(each.last);
  addEventListener(
      'afterprint', () => steppers.forEach((each, i) => each.show(steps[i])), {once: true});
});
addEventListener('hashchange', followAddress);
addEventListener('pageshow', followAddress);
followAddress();
