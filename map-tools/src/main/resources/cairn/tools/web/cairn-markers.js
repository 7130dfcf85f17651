'use strict';

// Markers on the map. Text from the map reaches the page through textContent alone, never as HTML.

const narrowScreen = matchMedia('(max-width: 700px)');
const touchScreen = matchMedia('(max-width: 700px), (pointer: coarse)');

const nameOf = marker => marker.name.trim() || 'Unnamed';
const centreOf = ({x, y}) => L.latLng(y + 0.5, x + 0.5);
const tileAt = ({lat, lng}) => ({x: Math.floor(lng), y: Math.floor(lat)});

function element(tag, className = '', text = '') {
  return Object.assign(document.createElement(tag), {className, textContent: text});
}

function symbolOf({kind, color, to}) {
  const symbol = element('span', 'symbol');
  symbol.classList.toggle('flag', kind.id === 'flag');
  symbol.classList.toggle('entrance', to !== undefined);
  symbol.style.background = color;
  return symbol;
}

/** Puts on the page only the markers that are in view and have room, so that a map of any size stays quick. */
class MarkerLayer {
  /** Names keep apart by reserving the squares of this many pixels that they touch. */
  static SQUARE = 16;
  static MOST = 600;

  #map;
  #onClick;
  #markers = [];
  #placed = new Map();
  #ruler = Object.assign(element('canvas').getContext('2d'), {font: '600 12px system-ui, sans-serif'});

  constructor(map, onClick) {
    this.#map = map;
    this.#onClick = onClick;
    map.on('moveend', () => this.#draw());
  }

  /** Where they crowd each other, the earlier ones win. */
  show(markers) {
    this.#markers = markers;
    this.#draw();
  }

  #draw() {
    const reserved = new Set();
    const shown = this.#thinOut();
    shown.forEach(point => this.#reserve(reserved, point.x, point.y, 0, 0));
    for (const [marker, pin] of this.#placed) {
      if (!shown.has(marker)) {
        pin.remove();
        this.#placed.delete(marker);
      }
    }
    for (const [marker, {x, y}] of shown) {
      const width = Math.min(160, this.#ruler.measureText(marker.name).width);
      const hasRoom = this.#reserve(reserved, x + MarkerLayer.SQUARE, y - 7, width - 4, 14);
      (this.#placed.get(marker) ?? this.#place(marker)).getElement().classList.toggle('unnamed', !hasRoom);
    }
  }

  /** At most one marker to a square, each with its pixel. The squares grow until few enough markers are left. */
  #thinOut() {
    const scale = 2 ** this.#map.getZoom();
    const {min, max} = this.#map.getPixelBounds().pad(0.1);
    const inView = this.#markers.filter(({x, y}) =>
      x * scale >= min.x && x * scale <= max.x && y * scale >= min.y && y * scale <= max.y);
    for (let square = 12; ; square *= 2) {
      const first = new Map();
      for (const marker of inView) {
        const key = Math.floor(marker.x * scale / square) + 4096 * Math.floor(marker.y * scale / square);
        first.set(key, first.get(key) ?? marker);
        if (first.size > MarkerLayer.MOST) {
          break;
        }
      }
      if (first.size <= MarkerLayer.MOST) {
        return new Map([...first.values()].map(marker => [marker, {x: marker.x * scale, y: marker.y * scale}]));
      }
    }
  }

  /** Reserves the squares under a rectangle, if all are free. */
  #reserve(reserved, left, top, width, height) {
    const square = pixel => Math.floor(pixel / MarkerLayer.SQUARE);
    const wanted = [];
    for (let y = square(top); y <= square(top + height); y++) {
      for (let x = square(left); x <= square(left + width); x++) {
        wanted.push(`${x},${y}`);
      }
    }
    const free = !wanted.some(key => reserved.has(key));
    if (free) {
      wanted.forEach(key => reserved.add(key));
    }
    return free;
  }

  #place(marker) {
    const content = element('div');
    content.append(symbolOf(marker), element('span', 'name', marker.name));
    const side = touchScreen.matches ? 44 : 26;
    const icon = L.divIcon({html: content, className: 'marker', iconSize: [side, side]});
    const pin = L.marker(centreOf(marker), {icon, riseOnHover: true, keyboard: false}).addTo(this.#map);
    pin.on('click', ({originalEvent}) =>
      this.#onClick(originalEvent.target.matches('.name') ? marker : this.#nearestTo(originalEvent)));
    this.#placed.set(marker, pin);
    return pin;
  }

  /** Touch targets overlap, and the one on top need not be the one that was meant. */
  #nearestTo(click) {
    const spot = this.#map.mouseEventToLatLng(click);
    return least([...this.#placed.keys()], marker => this.#map.distance(spot, centreOf(marker)));
  }
}
