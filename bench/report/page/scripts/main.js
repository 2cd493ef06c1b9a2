// Starts an explorer for each problem, and serves what concerns the whole page.

/** With many charts, a box keeps only those that have some text in a name. */
function offerSearch() {
  const MANY = 12;
  const cards = [...document.querySelectorAll('.cards > li')];
  const sections = [...document.querySelectorAll('.problem')];
  const box = required(document, '#find', HTMLElement);
  box.hidden = sections.length <= MANY;
  const input = required(box, 'input', HTMLInputElement);
  input.addEventListener('input', () => {
    const shown = sections.filter((section, i) => {
      const names = [...section.querySelectorAll('h2, .approach')];
      const matches =
          names.some(name => name.textContent?.toLowerCase().includes(input.value.toLowerCase()));
      for (const each of [section, cards[i]]) each.toggleAttribute('hidden', !matches);
      return matches;
    });
    required(box, 'output', HTMLOutputElement).value = `${shown.length} of ${sections.length}`;
  });
}

/** On a phone each row becomes a list, in which every figure needs its heading. */
function repeatHeadings() {
  for (const table of document.querySelectorAll('table.by-approach')) {
    const headings = [...table.querySelectorAll('thead th')].map(each => each.textContent ?? '');
    for (const cell of table.querySelectorAll('td'))
      cell.dataset.heading = headings[cell.cellIndex];
    table.classList.add('folds');
  }
}

function startPage() {
  repeatHeadings();
  offerSearch();
  themeChooser().addEventListener('change', () => {
    history.replaceState(null, '', withTheme(location.hash));
    followTheme(location.hash);
  });
  required(document, '#theme', HTMLElement).hidden = false;

  const explorers = [...document.querySelectorAll('.problem')].map(each => new Explorer(each));
  addEventListener('beforeprint', () => explorers.forEach(each => each.layOutForPrint(true)));
  addEventListener('afterprint', () => explorers.forEach(each => each.layOutForPrint(false)));

  /** @param {string} hash */
  const reveal = hash => {
    followTheme(hash);
    return explorers.find(each => each.reveal(hash));
  };
  for (const link of [...document.links].filter(each => each.closest('nav, #overview'))) {
    link.addEventListener('click', event => {
      if (link.hash === location.hash && reveal(link.hash)) event.preventDefault();
    });
  }
  const linked = reveal(location.hash);
  addEventListener('hashchange', () => reveal(location.hash));
  // The browser scrolls to the race's own section until the page has loaded.
  addEventListener('load', () => requestAnimationFrame(() => linked?.section.scrollIntoView()));
}

startPage();
