'use strict';

// The search field and the list of markers.

const byId = id => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const loosely = text => text.normalize('NFKD').toUpperCase().replace(/[\u0300-\u036f\s]/g, '');

/** Fires 'filter' when the matches change, and 'pick' with a marker. */
class MarkerSearch extends L.Evented {
  static PAGE = 60;

  /** All that match the text, of whatever kind. */
  matches = [];

  #view;
  #isKindOn;
  #markers = [];
  #titles = new Map();
  #keys = new Map();
  #ranks = [];
  #listed = MarkerSearch.PAGE;
  #field = byId('search');
  #list = byId('results');

  constructor(view, isKindOn) {
    super();
    this.#view = view;
    this.#isKindOn = isKindOn;
    this.#field.addEventListener('input', () => this.filter());
    byId('panel').addEventListener('keydown', event => this.#onKey(event));
    byId('more').addEventListener('click', () => {
      this.#listed *= 3;
      this.#render();
    });
    view.map.on('moveend', () => this.#list.contains(document.activeElement) || this.#render());
  }

  get isActive() {
    return loosely(this.#field.value) !== '';
  }

  setData(markers, segments) {
    this.#markers = markers;
    this.#titles = new Map(segments.map(({id, title}) => [id, title]));
    this.#keys = new Map();
    this.filter();
  }

  filter() {
    const wanted = loosely(this.#field.value);
    const ranked = this.#markers
        .map(marker => [marker, wanted ? this.#rank(marker, wanted) : this.#isKindOn(marker.kind.id) ? 0 : -1])
        .filter(([, rank]) => rank >= 0);
    this.matches = ranked.map(([marker]) => marker);
    this.#ranks = ranked.map(([, rank]) => rank);
    this.#listed = MarkerSearch.PAGE;
    this.#render();
    this.fire('filter');
  }

  /** The whole name, its start, any part of it, the kind of icon, or -1 for no match. */
  #rank({name, kind}, wanted) {
    const key = this.#loose(name);
    const matchesKind = () => kind.id !== 'flag' && [kind.id, kind.label].some(text => this.#loose(text).includes(wanted));
    return key === wanted ? 0 : key.startsWith(wanted) ? 1 : key.includes(wanted) ? 2 : matchesKind() ? 3 : -1;
  }

  #loose(text) {
    return this.#keys.get(text) ?? this.#keys.set(text, loosely(text)).get(text);
  }

  /** Best rank first. Within a rank, nearest to the middle of the view first, and then those of other segments. */
  #render() {
    const FAR = 2 ** 32;
    const centre = tileAt(this.#view.map.getCenter());
    const distanceTo = ({segment, x, y}) =>
      (segment === this.#view.segment?.id ? Math.hypot(x - centre.x, y - centre.y) : FAR - 1);
    const order = Float64Array.from(this.matches, (marker, i) => this.#ranks[i] * FAR + distanceTo(marker));
    const last = order.slice().sort()[this.#listed - 1] ?? Infinity;
    const first = [...order.keys()].filter(i => order[i] <= last).sort((a, b) => order[a] - order[b]);
    const rest = this.matches.length - this.#listed;
    this.#list.replaceChildren(...first.slice(0, this.#listed).map(i => this.#row(this.matches[i], distanceTo)));
    byId('found').textContent = counted(this.matches.length, 'marker');
    Object.assign(byId('more'), {hidden: rest <= 0, textContent: `Show more (${rest.toLocaleString('en')} left)`});
  }

  #row(marker, distanceTo) {
    const where = marker.segment === this.#view.segment?.id
        ? counted(Math.round(distanceTo(marker)), 'tile')
        : this.#titles.get(marker.segment);
    const note = this.#isKindOn(marker.kind.id) ? where : `switched off · ${where}`;
    const button = element('button');
    button.append(symbolOf(marker), element('span', 'name', nameOf(marker)), element('small', '', note));
    button.addEventListener('click', click => this.#pick(marker, click));
    const item = element('li');
    item.append(button);
    return item;
  }

  #pick(marker, click) {
    ignoreSecondClick(click);
    document.activeElement.blur();
    this.#field.value = '';
    this.fire('pick', {marker});
    this.filter();
  }

  #onKey(event) {
    const stops = [this.#field, ...byId('panel').querySelectorAll('#results button, #more:not([hidden])')];
    const at = stops.indexOf(event.target);
    const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
    if (at >= 0 && step) {
      event.preventDefault();
      this.fire('browse');
      stops[at + step]?.focus();
    } else if (at === 0 && event.key === 'Enter') {
      this.#list.querySelector('button')?.click();
    }
  }
}

/** A pick changes what lies under the pointer, so the second half of a double click would land on something else. */
function ignoreSecondClick(first) {
  const guard = new AbortController();
  const options = {capture: true, signal: guard.signal};
  setTimeout(() => guard.abort(), 600);
  addEventListener('input', () => guard.abort(), options);
  for (const type of ['mousedown', 'click', 'dblclick']) {
    addEventListener(type, event => {
      if (event.detail > 0 && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < 12) {
        event.preventDefault();
        event.stopPropagation();
      }
    }, options);
  }
}
