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
  /** @param {HTMLElement} section It has at least one node. */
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
    this.last = Math.max(...this.nodes.map(node => Number(node.dataset.ends)));
    this.step = 1;

    this.slider.max = `${this.last}`;
    part('.controls').hidden = this.last === 1;
    section.classList.add('stepping');
  }

  /** @param {number} wanted */
  show(wanted) {
    const step = this.step = Math.max(1, Math.min(this.last, Math.round(wanted) || 1));
    const now =
        this.nodes.find(({dataset}) => [dataset.begins, dataset.ends].includes(`${step}`)) ??
        this.nodes[0];
    const reads = (now.dataset.reads ?? '').split(' ');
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
    const {says, lines, saysFirst, linesFirst} = now.dataset;
    const isOpen = now.classList.contains('open');
    this.slider.value = `${step}`;
    this.caption.textContent = `Step ${step} of ${this.last}: ${isOpen ? saysFirst : says}`;
    this.markLines(isOpen ? linesFirst : lines);
    bringIntoPane(this.picture, now);
  }

  /** @param {string|undefined} lines The first and the last. */
  markLines(lines) {
    const [first, last] = lines?.split(' ').map(Number) ?? [];
    [...this.source.children].forEach(
        (line, i) => line.classList.toggle('marked', first <= i && i <= last));
    if (lines) bringIntoPane(this.source, this.source.children[first]);
  }

  /** How much of it is in the window. */
  heightInView() {
    const {top, bottom} = this.section.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }
}

const steppers = [...document.querySelectorAll('section')]
                     .filter(section => section.querySelector('.node'))
                     .map(section => new Stepper(section));

/**
 * The address names this approach and step. The other sections' steps are kept for Back and a
 * reload.
 * @param {Stepper} stepper
 * @param {number} step
 */
function goTo(stepper, step) {
  stepper.section.scrollIntoView();
  stepper.show(step);
  const link = new URLSearchParams({approach: stepper.name, step: `${stepper.step}`});
  history.replaceState(steppers.map(each => each.step), '', `#${link}`);
}

function followAddress() {
  const link = new URLSearchParams(location.hash.slice(1));
  steppers.forEach((each, i) => each.show(history.state?.[i] ?? each.step));
  const named = steppers.find(({name}) => name === link.get('approach'));
  if (named) goTo(named, Number(link.get('step')));
}

/** @type {Record<string, number>} By a button's name or a key's. */
const MOVES = {
  start: -Infinity,
  back: -1,
  forward: 1,
  end: Infinity,
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1
};

/**
 * Steps the section that is most in view. A clicker's keys go on into the next one.
 * @param {KeyboardEvent} event
 */
function stepByKey(event) {
  const move = MOVES[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const stepper =
      steppers.reduce((best, each) => each.heightInView() > best.heightInView() ? each : best);
  const step = stepper.step + move;
  const next = steppers[steppers.indexOf(stepper) + move];
  if (next && event.key.startsWith('Page') && (step < 1 || step > stepper.last)) {
    goTo(next, move > 0 ? 1 : next.last);
  } else {
    goTo(stepper, step);
  }
}

for (const stepper of steppers) {
  for (const button of stepper.section.querySelectorAll('button')) {
    button.addEventListener('click', () => goTo(stepper, stepper.step + MOVES[button.name]));
  }
  stepper.slider.addEventListener('input', () => goTo(stepper, stepper.slider.valueAsNumber));
}
if (steppers.length > 0) addEventListener('keydown', stepByKey);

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
