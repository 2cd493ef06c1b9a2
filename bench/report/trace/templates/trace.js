// Steps through a trace. The page holds all of it, and each node says at which steps it matters.

/** @param {HTMLElement} section */
function addStepping(section) {
  const nodes = /** @type {HTMLElement[]} */ ([...section.querySelectorAll('.node')]);
  const controls = /** @type {HTMLElement} */ (section.querySelector('.controls'));
  const slider = /** @type {HTMLInputElement} */ (section.querySelector('input'));
  const caption = /** @type {HTMLOutputElement} */ (section.querySelector('output'));
  if (nodes.length === 0) return;
  const last = Math.max(...nodes.map(node => Number(node.dataset.ends)));

  /** @param {number} wanted */
  function show(wanted) {
    const step = Math.max(0, Math.min(last, wanted));
    const now = nodes.find(node => [node.dataset.begins, node.dataset.ends].includes(`${step}`));
    const reads = (now?.dataset.reads ?? '').split(' ');
    for (const node of nodes) {
      node.classList.toggle('later', step < Number(node.dataset.begins));
      node.classList.toggle('open', step < Number(node.dataset.ends));
      node.classList.toggle('gone', step >= Number(node.dataset.gone ?? Infinity));
      node.classList.toggle('read', reads.includes(node.dataset.begins ?? '0'));
      node.classList.toggle('now', node === now);
    }
    const says = now?.classList.contains('open') ? now.dataset.saysFirst : now?.dataset.says;
    slider.value = `${step}`;
    caption.textContent = `Step ${step} of ${last}` + (says ? `: ${says}` : '');
    return now;
  }

  /** @type {Record<string, number>} */
  const moves = {start: -last, back: -1, forward: 1, end: last, ArrowLeft: -1, ArrowRight: 1};
  /** @param {number} by */
  function move(by) {
    const now = show(slider.valueAsNumber + by);
    const picture = /** @type {HTMLElement} */ (section.querySelector('.picture'));
    if (now) picture.scrollLeft += now.getBoundingClientRect().left - innerWidth / 2;
  }

  for (const button of section.querySelectorAll('button')) {
    button.addEventListener('click', () => move(moves[button.name]));
  }
  slider.addEventListener('input', () => move(0));
  section.addEventListener('keydown', event => {
    if (!(event.key in moves)) return;
    event.preventDefault();
    move(moves[event.key]);
  });
  slider.max = `${last}`;
  controls.hidden = false;
  show(last);
}

document.querySelectorAll('section').forEach(addStepping);
