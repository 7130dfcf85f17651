'use strict';

// The ground. At zoom 0 a tile of the game is a pixel, and zoom -n shows level n.

/** One layer of a segment, shifted by an offset in tiles. It asks only for pictures that exist. */
const SegmentLayer = L.GridLayer.extend({
  initialize(site, segment, name, options) {
    Object.assign(this, {site, segment, name, images: new Map()});
    L.setOptions(this, {
      tileSize: site.tileSize, minZoom: -Infinity, minNativeZoom: -segment.topLevel, maxNativeZoom: 0,
      updateWhenIdle: false, offset: [0, 0], ...options,
    });
    this.on('tileunload', ({tile}) => this.images.delete(tile));
  },

  createTile(coords, done) {
    const image = Object.assign(document.createElement('img'), {alt: ''});
    this.images.set(image, coords);
    this.fill(image, coords).then(() => done(null, image), error => done(error, image));
    return image;
  },

  /** Moves to a newer version of the site. Each picture stays until its replacement has loaded. */
  update(site, segment) {
    Object.assign(this, {site, segment});
    return Promise.all([...this.images].map(([image, coords]) => this.fill(image, coords)));
  },

  async fill(image, {x, y, z}) {
    const {site} = this;
    const url = await site.tileUrl(this.segment, this.name, -z, x, y);
    if (site !== this.site || !this.images.has(image)) {
      return;
    }
    image.hidden = !url;
    if (url && url !== image.getAttribute('src')) {
      await new Promise((onload, onerror) => Object.assign(image, {onload, onerror, src: url}));
      this.fire('picture');
    }
  },

  // Leaflet has no public way to shift a layer. These two are all that it takes in the bundled version.
  _getTilePos(coords) {
    return L.GridLayer.prototype._getTilePos.call(this, coords).add(this.offsetAt(coords.z));
  },

  _getTiledPixelBounds(centre) {
    const {min, max} = L.GridLayer.prototype._getTiledPixelBounds.call(this, centre);
    const offset = this.offsetAt(this._tileZoom);
    return L.bounds(min.subtract(offset), max.subtract(offset));
  },

  offsetAt(zoom) {
    return L.point(this.options.offset).multiplyBy(2 ** zoom).round();
  },
});

/** All the layers of the segment on show: its ground, its overlays and, for a cave, the surface above it. */
class GroundLayers {
  static SURFACE = 'surface';

  #map;
  #layers = new Map();
  #off = new Set();
  #shape;

  constructor(map) {
    this.#map = map;
    map.on('zoom', () => this.#restyle());
  }

  /** Resolves once there is something to see. */
  async show(site, segment) {
    const {above} = segment;
    const surface = above && await site.segment(above.segment);
    const shape = JSON.stringify([segment.id, segment.topLevel, segment.layers, above, surface?.topLevel]);
    if (shape === this.#shape) {
      await Promise.all([...this.#layers].map(([name, layer]) =>
        layer.update(site, name === GroundLayers.SURFACE ? surface : segment)));
      return;
    }
    this.#shape = shape;
    this.#layers.forEach(layer => layer.remove());
    this.#layers = new Map(segment.layers.map((name, i) =>
      [name, new SegmentLayer(site, segment, name, {zIndex: name === 'ground' ? 1 : i + 2, className: name})]));
    if (surface) {
      const options = {zIndex: 0, className: 'ground surface', offset: [-above.x, -above.y]};
      this.#layers.set(GroundLayers.SURFACE, new SegmentLayer(site, surface, 'ground', options));
    }
    await new Promise(resolve => {
      this.#layers.get('ground').once('picture load remove', resolve);
      this.#layers.forEach((layer, name) => this.switch(name, !this.#off.has(name)));
    });
  }

  clear() {
    this.#layers.forEach(layer => layer.remove());
    this.#layers.clear();
    this.#shape = undefined;
  }

  isOn(name) {
    return !this.#off.has(name);
  }

  switch(name, on) {
    this.#off[on ? 'delete' : 'add'](name);
    this.#layers.get(name)?.[on ? 'addTo' : 'removeFrom'](this.#map);
    this.#restyle();
  }

  #restyle() {
    const {classList, style} = this.#map.getContainer();
    const zoom = this.#map.getZoom();
    classList.toggle('close', zoom > 0.5);
    classList.toggle('under', this.#layers.has(GroundLayers.SURFACE) && this.isOn(GroundLayers.SURFACE));
    // Scaled pictures meet between pixels, which shows as a seam. The ground's overlap by a little over a screen pixel.
    const scale = 2 ** (zoom - Math.min(0, Math.round(zoom)));
    style.setProperty('--overlap', scale === 1 ? '0px' : `${1.25 / scale}px`);
  }
}
