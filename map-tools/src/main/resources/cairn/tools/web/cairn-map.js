'use strict';

// The map: tiles, markers and links. Positions are {x, y} in tiles of a segment, and at zoom 0 a tile is a pixel.
// Text from the map reaches the page through textContent alone, never as HTML.

const GRID = 100;

function element(tag, className = '', text = '') {
  return Object.assign(document.createElement(tag), {className, textContent: text});
}

function symbolOf(marker) {
  const symbol = element('span', marker.flag ? 'symbol flag' : 'symbol');
  symbol.style.background = marker.color;
  return symbol;
}

const nameOf = marker => marker.name.trim() || 'Unnamed';
const centreOf = ({x, y}) => L.latLng(y + 0.5, x + 0.5);
const tileAt = ({lat, lng}) => ({x: Math.floor(lng), y: Math.floor(lat)});

/** The least of some items by a measure. */
function least(items, measure) {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

/** A link names a grid and an offset from it. Coordinates change when segments are joined; grid ids never do. */
const links = {
  format(segment, tile, zoom, pinned) {
    const [id, x, y] = least(segment.grids,
        ([, x, y]) => ((x + 0.5) * GRID - tile.x - 0.5) ** 2 + ((y + 0.5) * GRID - tile.y - 0.5) ** 2);
    return `#at=${id},${tile.x - x * GRID},${tile.y - y * GRID}&zoom=${+zoom.toFixed(2)}${pinned ? '&pin' : ''}`;
  },

  /** Undefined unless the link names a grid of this map. */
  parse(hash) {
    const fields = new URLSearchParams(hash.slice(1));
    const [id, dx, dy] = (fields.get('at') ?? '').toLowerCase().split(',');
    const number = text => Math.max(-1e9, Math.min(1e9, Number(text) || 0));
    for (const segment of cairnData.segments) {
      const grid = segment.grids.find(([each]) => each === id);
      if (grid) {
        const tile = {x: grid[1] * GRID + Math.floor(number(dx)), y: grid[2] * GRID + Math.floor(number(dy))};
        return {segment, tile, zoom: number(fields.get('zoom')), pinned: fields.has('pin')};
      }
    }
    return undefined;
  },
};

/** One layer of a segment. Asks only for tiles that exist. */
const SegmentLayer = L.TileLayer.extend({
  initialize(segment, name, zIndex) {
    this.folder = `tiles/${segment.id}`;
    this.layerName = name;
    this.versions = segment.layers[name];
    L.TileLayer.prototype.initialize.call(this, '', {
      tileSize: cairnData.tileSize, minZoom: -Infinity, minNativeZoom: -segment.topLevel, maxNativeZoom: 0,
      updateWhenIdle: false, zIndex,
    });
  },

  // Leaflet has no public way to leave a hole: with a blank address in its place, the layer never finishes loading.
  _isValidTile({x, y, z}) {
    return `${-z}_${x}_${y}` in this.versions;
  },

  getTileUrl({x, y, z}) {
    const tile = `${-z}_${x}_${y}`;
    return `${this.folder}/${tile}.${this.layerName}.png?${this.versions[tile]}`;
  },
});

/** Puts on the page only the markers that are in view and have room, so that a map of any size stays quick. */
class MarkerLayer {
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
    const claimed = new Set();
    const shown = this.#thinOut();
    shown.forEach(point => this.#claim(claimed, point.x, point.y, 0, 0));
    for (const [marker, pin] of this.#placed) {
      if (!shown.has(marker)) {
        pin.remove();
        this.#placed.delete(marker);
      }
    }
    for (const [marker, {x, y}] of shown) {
      const width = Math.min(160, this.#ruler.measureText(marker.name).width);
      const hasRoom = this.#claim(claimed, x + MarkerLayer.SQUARE, y - 7, width - 4, 14);
      (this.#placed.get(marker) ?? this.#place(marker)).getElement().classList.toggle('unnamed', !hasRoom);
    }
  }

  /** At most one marker to a square, with its pixel. The squares grow until few enough markers are left. */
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

  /** Claims the squares under a rectangle, if all are free. */
  #claim(claimed, left, top, width, height) {
    const square = pixel => Math.floor(pixel / MarkerLayer.SQUARE);
    const wanted = [];
    for (let y = square(top); y <= square(top + height); y++) {
      for (let x = square(left); x <= square(left + width); x++) {
        wanted.push(`${x},${y}`);
      }
    }
    const free = !wanted.some(key => claimed.has(key));
    if (free) {
      wanted.forEach(key => claimed.add(key));
    }
    return free;
  }

  #place(marker) {
    const content = element('div');
    content.append(symbolOf(marker), element('span', 'name', marker.name));
    const icon = L.divIcon({html: content, className: 'marker', iconSize: [26, 26]});
    const pin = L.marker(centreOf(marker), {icon, riseOnHover: true, keyboard: false}).addTo(this.#map);
    pin.on('click', () => this.#onClick(marker));
    this.#placed.set(marker, pin);
    return pin;
  }
}

/** Shows one segment at a time. Fires 'segment' on changing it, and 'notice' with words for the visitor. */
class Atlas extends L.Evented {
  segment;
  map = L.map('map', {
    crs: L.extend({}, L.CRS.Simple, {transformation: new L.Transformation(1, 0, 1, 0)}),
    center: [0, 0], zoom: 0, maxZoom: 4, zoomSnap: 0, wheelPxPerZoomLevel: 80, wheelDebounceTime: 20,
    attributionControl: false, zoomControl: false,
  });

  #markerLayer = new MarkerLayer(this.map, marker => this.#pin(marker));
  #markers = [];
  #layers = new Map();
  #overlaysOff = new Set();
  #pinned;

  constructor() {
    super();
    L.control.zoom({position: 'bottomright'}).addTo(this.map);
    this.map.on('zoom', () => this.map.getContainer().classList.toggle('close', this.map.getZoom() > 0.5));
    this.map.on('moveend', () => this.#updateAddress());
    this.map.on('popupclose', () => {
      this.#pinned = undefined;
      this.#updateAddress();
    });
    this.map.on('click', ({latlng}) => (this.#pinned ? this.map.closePopup() : this.#pin(tileAt(latlng))));
    if (cairnData.segments.length > 0) {
      addEventListener('hashchange', () => this.followAddress());
    }
  }

  followAddress(coveredWidth = 0) {
    const link = links.parse(location.hash);
    if (link) {
      this.goTo(link.segment, link.tile, link.zoom, link.pinned);
      return;
    }
    if (location.hash.length > 1) {
      this.fire('notice', {text: 'That link leads to ground that is not on this map.'});
    }
    this.overview(this.segment ?? cairnData.segments[0], coveredWidth);
  }

  /** Frames a whole segment, clear of so many pixels at the left. */
  overview(segment, coveredWidth) {
    this.#enter(segment);
    const [west, north, east, south] = segment.bounds;
    this.map.fitBounds([[north * GRID, west * GRID], [(south + 1) * GRID, (east + 1) * GRID]],
        {paddingTopLeft: [coveredWidth + 20, 20], paddingBottomRight: [20, 20], maxZoom: 1, animate: false});
  }

  goTo(segment, tile, zoom, pinned) {
    const animate = segment === this.segment ? undefined : false;
    this.#enter(segment);
    this.map.setView(centreOf(tile), zoom, {animate});
    if (pinned) {
      const here = marker => marker.segment === segment.id && marker.x === tile.x && marker.y === tile.y;
      this.#pin('name' in tile ? tile : cairnData.markers.find(here) ?? tile);
    }
  }

  showMarkers(markers) {
    this.#markers = markers;
    this.#markerLayer.show(markers.filter(marker => marker.segment === this.segment?.id));
  }

  showOverlay(name, shown) {
    this.#overlaysOff[shown ? 'delete' : 'add'](name);
    this.#layers.get(name)?.[shown ? 'addTo' : 'removeFrom'](this.map);
  }

  #enter(segment) {
    this.map.closePopup();
    if (segment === this.segment) {
      return;
    }
    this.segment = segment;
    this.#layers.forEach(layer => layer.remove());
    this.#layers = new Map(Object.keys(segment.layers).map((name, i) => [name, new SegmentLayer(segment, name, i)]));
    // Not setMinZoom, which would start an animation that swallows the move that follows.
    this.map.options.minZoom = -segment.topLevel - 1;
    this.map.setView([0, 0], 0, {animate: false});
    this.#layers.forEach((layer, name) => this.showOverlay(name, !this.#overlaysOff.has(name)));
    this.showMarkers(this.#markers);
    this.fire('segment');
  }

  /** Opens a bubble on a marker or a bare tile. */
  #pin(spot) {
    if (!this.segment) {
      return;
    }
    const link = element('a', '', 'Copy link');
    link.href = links.format(this.segment, spot, this.map.getZoom(), true);
    link.addEventListener('click', event => {
      event.preventDefault();
      this.#copy(links.format(this.segment, spot, this.map.getZoom(), true));
    });
    const content = element('div', 'spot');
    content.append(
        element('strong', '', 'name' in spot ? nameOf(spot) : 'This spot'),
        element('span', '', `x ${spot.x}, y ${spot.y}`),
        link);
    this.map.openPopup(content, centreOf(spot), {closeButton: false, closeOnClick: false, autoPan: false, minWidth: 120});
    this.#pinned = spot;
    this.#updateAddress();
  }

  async #copy(hash) {
    try {
      await navigator.clipboard.writeText(new URL(hash, location.href).href);
      this.fire('notice', {text: 'Link copied.'});
    } catch {
      this.fire('notice', {text: 'This browser would not copy the link. It is in the address bar.'});
    }
  }

  #updateAddress() {
    if (this.segment) {
      const pinned = this.#pinned !== undefined && this.map.getBounds().contains(centreOf(this.#pinned));
      const tile = pinned ? this.#pinned : tileAt(this.map.getCenter());
      history.replaceState(null, '', links.format(this.segment, tile, this.map.getZoom(), pinned));
    }
  }
}
