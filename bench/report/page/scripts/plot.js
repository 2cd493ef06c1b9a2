// What the charts share: the frame, and the marks that stand for an approach.

/** The symbols of StopSymbol in bench/report/chart/theme.cc, around the origin. */
const STOP_SYMBOLS = new Map([
  ['time', 'M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0'],
  ['memory', 'M-4-4h8v8h-8z'],
  ['stack', 'M0-5l5 9h-10z'],
  ['declined', 'M0-5.5l5.5 5.5l-5.5 5.5l-5.5-5.5z'],
  ['crash', 'M-6 0h12M0-6v12M-4-4l8 8M4-4l-8 8'],
  ['wrong', 'M-5-5l10 10M5-5l-10 10'],
]);

const textRuler = document.createElement('canvas').getContext('2d');

/** Draws in `image` at one unit to a pixel, so that type keeps its size at any width. */
class Plot {
  /**
   * @param {SVGSVGElement} image It is emptied.
   * @param {number} height The least; it grows to hold the labels.
   * @param {number} labelCount
   */
  constructor(image, height, labelCount) {
    this.image = image;
    this.width = image.clientWidth;
    this.isNarrow = this.width < 480;
    this.fontSize = this.isNarrow ? 11 : 14;
    this.lineHeight = this.fontSize + 4;
    const footer = 2.6 * this.lineHeight;
    this.height = Math.max(height, (labelCount + 2) * this.lineHeight + footer);
    /** @type {Box} */
    this.box = {
      left: 4.7 * this.fontSize,
      top: 22,
      right: this.width - 2 * this.fontSize,
      bottom: this.height - footer
    };
    image.replaceChildren();
    fillElement(image, {height: this.height, 'font-size': this.fontSize}, []);
    this.font = `${this.fontSize}px ${getComputedStyle(image).fontFamily}`;
  }

  /**
   * @param {string} text
   * @param {number} maxWidth
   */
  fit(text, maxWidth) {
    if (!textRuler) return fitText(text, maxWidth, part => part.length * this.fontSize * 0.6);
    textRuler.font = this.font;
    return fitText(text, maxWidth, part => textRuler.measureText(part).width);
  }

  /** @param {string} text Stands in place of a chart. */
  say(text) {
    this.image.append(
        svg('text', {x: this.width / 2, y: this.height / 2, 'text-anchor': 'middle'}, text));
  }

  /** The most ticks that fit along each axis. */
  maxTicks() {
    const {left, top, right, bottom} = this.box;
    return {
      across: Math.max(3, (right - left) / (4 * this.fontSize)),
      up: Math.max(3, (bottom - top) / (2 * this.fontSize)),
    };
  }

  /**
   * Returns the function that places a pair of values.
   * @param {Axis} across
   * @param {Axis} up
   * @param {string} title Of the axis across.
   * @returns {(acrossValue: number, upValue: number) => Spot}
   */
  drawAxes(across, up, title) {
    const {left, top, right, bottom} = this.box;
    const [width, height] = [right - left, bottom - top];
    /** @type {(acrossValue: number, upValue: number) => Spot} */
    const at = (a, u) =>
        ({x: left + width * across.position(a), y: bottom - height * up.position(u)});
    const strip = height * up.zeroStrip;
    const axes =
        svg('g', {class: 'axes', 'text-anchor': 'middle'},
            svg('rect', {class: 'zero', x: left, y: bottom - strip, width, height: strip}),
            svg('rect', {class: 'zero', x: left, y: top, width: width * across.zeroStrip, height}));
    for (const {value, label} of across.ticks) {
      const {x} = at(value, 0);
      axes.append(
          svg('path', {class: 'grid', d: `M${x} ${top}V${bottom}`}),
          svg('text', {x, y: bottom + this.lineHeight}, label));
    }
    for (const {value, label} of up.ticks) {
      const {y} = at(0, value);
      axes.append(
          svg('path', {class: 'grid', d: `M${left} ${y}H${right}`}),
          svg('text', {x: left - 5, y, dy: '0.35em', 'text-anchor': 'end'}, label));
    }
    const fitted = this.fit(title, this.width);
    const x = Math.max(fitted.width / 2, Math.min(left + width / 2, this.width - fitted.width / 2));
    axes.append(svg('text', {class: 'title', x, y: this.height - 8}, fitted.text));
    this.image.append(axes);
    return at;
  }

  /**
   * A group that takes the colour of `series`.
   * @param {Series} series
   * @param {boolean} isChosen
   */
  addGroup(series, isChosen) {
    const style = isChosen ? 'rung chosen' : 'rung';
    return this.image.appendChild(
        svg('g', {class: style, style: series.style, 'data-approach': series.approach}));
  }

  /**
   * A label that had to move away is tied to its anchor by a hairline.
   * @param {Series} series
   * @param {boolean} isChosen
   * @param {FittedText} label
   * @param {Spot} place The middle of its left edge.
   * @param {Spot} anchor
   */
  drawLabel(series, isChosen, {text, width}, place, anchor) {
    const group = this.addGroup(series, isChosen);
    const x = Math.max(place.x - 2, Math.min(anchor.x, place.x + width + 2));
    const isOver = x === anchor.x;
    const y = place.y + (isOver ? Math.sign(anchor.y - place.y) * this.fontSize / 2 : 0);
    const distance = Math.hypot(x - anchor.x, y - anchor.y);
    if (distance > LABEL_GAP) {
      const share = 7 / distance;
      const from = {x: anchor.x + (x - anchor.x) * share, y: anchor.y + (y - anchor.y) * share};
      group.append(svg('path', {class: 'leader', d: pathThrough([from, {x, y}])}));
    }
    group.append(svg('text', {class: 'label', ...place, dy: '0.35em'}, text));
  }
}

/** @param {Spot[]} spots */
function pathThrough(spots) {
  return `M${spots.map(({x, y}) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

/**
 * @param {string} reason
 * @param {Spot} spot
 */
function stopSymbol(reason, {x, y}) {
  const d = STOP_SYMBOLS.get(reason) ?? '';
  return svg('path', {class: 'stop', d, transform: `translate(${x} ${y})`});
}

/**
 * A piece of its line, to stand before a name.
 * @param {Series} series
 */
function lineSample({style, dashes}) {
  return svg(
      'svg', {class: 'sample rung', style, width: 22, height: 10, 'aria-hidden': 'true'},
      svg('path', {class: 'line', d: 'M0 5h22', 'stroke-dasharray': dashes}));
}

/**
 * The approach whose mark or label an event hit, if any.
 * @param {Event} event
 */
function approachHitBy({target}) {
  const group = target instanceof Element ? target.closest('[data-approach]') : null;
  return group ? Number(group.getAttribute('data-approach')) : undefined;
}
