// The main chart, with a cursor and the values under it.

/**
 * A point of a curve that is shown, in the chart's own coordinates.
 * @typedef {{group: Element, size: number, value: string, x: number, y: number}} Plotted
 */

class Readout {
  /**
   * @param {HTMLElement} frame
   * @param {View} view
   */
  constructor(frame, view) {
    this.frame = frame;
    this.view = view;
    this.picture = required(frame, '.picture', HTMLElement);
    this.list = required(frame, '.readout', HTMLElement);
    this.cursor = svg('g', {'pointer-events': 'none'});
    /** @type {Plotted[]} */
    this.points = [];
  }

  update() {
    const {view, frame} = this;
    const figure = view.figures(false).find(({dataset}) => dataset.panel === view.panel);
    view.present(figure, frame, 'Nothing was measured.');
    const {shape, summary} = view.race;
    required(frame, 'figcaption', HTMLElement)
        .append(' ', html('span', {class: 'muted'}, summary ? `${shape}: ${summary}` : shape));
    required(frame, '.note', HTMLElement).textContent =
        figure?.querySelector('.note')?.textContent ?? '';
    required(frame, '.stops', HTMLElement)
        .replaceChildren(
            ...required(view.section(), '.stops', HTMLElement).cloneNode(true).childNodes);

    this.points = [...this.picture.querySelectorAll('[data-values]:not(.away)')].flatMap(group => {
      const line = required(group, '.line', SVGPolylineElement).points;
      return listIn(group, 'data-values')
          .map((value, size) => ({group, size, value}))
          .filter(({value}) => value)
          .map((point, i) => ({...point, x: line[i].x, y: line[i].y}));
    });
    this.picture.querySelector('svg')?.append(this.cursor);
    required(frame, '.hint', HTMLElement).hidden = this.points.length === 0;
    this.show(undefined);
  }

  /**
   * The size that lies so many steps away, of those at which something is shown.
   * @param {number} steps
   */
  sizeAfter(steps) {
    const {size} = this.view;
    const sizes = [...new Set(this.points.map(point => point.size))].sort((a, b) => a - b);
    const place = sizes.indexOf(leastBy(sizes, each => Math.abs(each - size)) ?? size);
    return sizes[Math.max(0, Math.min(place + steps, sizes.length - 1))] ?? size;
  }

  /**
   * Of the points at the size nearest to the pointer, the nearest one.
   * @param {MouseEvent} event
   */
  nearest({clientX, clientY}) {
    const {x, y} =
        new DOMPoint(clientX, clientY).matrixTransform(this.cursor.getScreenCTM()?.inverse());
    const size = leastBy(this.points, point => Math.abs(point.x - x))?.size;
    return leastBy(
        this.points.filter(point => point.size === size), point => Math.abs(point.y - y));
  }

  /**
   * The curves that pass through `x` with no point of their own there, and the values on either
   * side.
   * @param {number} size
   * @param {number} x
   * @returns {Plotted[]}
   */
  crossings(size, x) {
    return this.points.flatMap((before, i) => {
      const after = this.points[i + 1];
      if (after?.group !== before.group || before.size >= size || after.size <= size) return [];
      const y = before.y + (after.y - before.y) * (x - before.x) / (after.x - before.x);
      return {
        group: before.group,
        size: NaN,
        value: `between ${before.value} and ${after.value}`,
        x,
        y
      };
    });
  }

  /** On a phone the list is under the chart, and may be under the window's edge. */
  bringIntoView() {
    this.list.scrollIntoView({block: 'nearest'});
  }

  /**
   * Without a size, the cursor rests on the view's, which has a list if the reader has picked it.
   * @param {number|undefined} pointedAt
   */
  show(pointedAt) {
    const {view, list, cursor} = this;
    const size = pointedAt ?? view.size;
    const hits = this.points.filter(point => point.size === size);
    cursor.replaceChildren();
    list.replaceChildren();
    if (hits.length === 0) return;

    const plot = required(this.picture, '.grid', SVGGraphicsElement).getBBox();
    cursor.append(svg('path', {class: 'cursor', d: `M${hits[0].x} ${plot.y}v${plot.height}`}));
    if (pointedAt === undefined && !view.isSizePicked) return;

    list.append(html('b', {}, `${view.race.parameter} = ${view.race.sizes[size]}`));
    for (const hit of [...hits, ...this.crossings(size, hits[0].x)].sort((a, b) => a.y - b.y)) {
      const {group, value, x, y} = hit;
      const isMeasured = hit.size === size;
      const entrant = view.race.entrants.find(({approach}) => approach === approachOf(group)) ?? {
        name: group.querySelector('.label')?.textContent ?? '',
        color: group.classList[0],
        dashes: ''
      };
      cursor.append(svg(
          'circle',
          {class: `${isMeasured ? 'dot' : 'crossing'} ${entrant.color}`, cx: x, cy: y, r: 3.5}));
      list.append(html(
          'div', {class: group.matches('.chosen') ? 'chosen' : ''}, lineSample(entrant),
          html('span', {}, entrant.name),
          html('span', {class: isMeasured ? 'value' : 'value muted'}, value)));
    }
    this.placeList();
  }

  /** Beside the cursor. Curves rise, so the lower right and the upper left are the emptiest. */
  placeList() {
    const GAP = 10;
    const {list} = this;
    const stage = required(this.frame, '.stage', HTMLElement).getBoundingClientRect();
    const line = this.cursor.getBoundingClientRect();
    const fitsRight = line.right + GAP + list.offsetWidth <= stage.right;
    list.style.left =
        `${(fitsRight ? line.right + GAP : line.left - GAP - list.offsetWidth) - stage.left}px`;
    list.style.top = `${(fitsRight ? line.bottom - list.offsetHeight : line.top) - stage.top}px`;
  }
}
