'use strict';

// The site's data, loaded piece by piece. Each piece is a script that calls cairnLoaded, because a page that was opened
// from a folder may not fetch JSON. Positions are {x, y} in tiles of a segment.

const GRID = 100;

/** The least of some items by a measure. */
function least(items, measure) {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

function cairnLoaded(data) {
  document.currentScript.data = data;
}

function loadData(url) {
  const script = Object.assign(document.createElement('script'), {src: url});
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.data) {
        resolve(script.data);
      } else {
        reject(new Error(`cannot load ${url}`));
      }
    };
    document.head.append(script);
  });
}

/**
 * One version of the site. Only cairn-data.js is always fetched afresh. Every other address carries a version that
 * derives from that file, so a browser's cache never mixes two versions.
 */
class Site {
  #loading = new Map();

  static async load() {
    return Object.assign(new Site(), await loadData(`cairn-data.js?${Date.now()}`));
  }

  #file(path, version = this.version) {
    const url = `tiles/${path}.js?${version}`;
    if (!this.#loading.has(url)) {
      const loading = loadData(url);
      loading.catch(() => this.#loading.delete(url));
      this.#loading.set(url, loading);
    }
    return this.#loading.get(url);
  }

  segment(id) {
    return this.#file(`${id}/segment`);
  }

  segments() {
    return this.#file('index/segments');
  }

  async markers() {
    const {kinds, markers} = await this.#file('index/markers', this.markersVersion);
    return markers.map(marker => ({color: kinds[marker.kind].color, ...marker, kind: kinds[marker.kind]}));
  }

  /** The segment and the north-west tile of a grid, or undefined if the site does not have it. */
  async locate(gridId) {
    if (!/^[0-9a-f]{16}$/.test(gridId)) {
      return undefined;
    }
    const shard = [...gridId].reduce((hash, digit) => (hash * 31 + digit.charCodeAt(0)) % this.idShards, 0);
    const found = (await this.#file(`index/ids-${shard}`))[gridId];
    return found && {segment: await this.segment(found[0]), x: found[1] * GRID, y: found[2] * GRID};
  }

  /** A block indexes a square of tiles of one level, and the four blocks under it. Undefined if it has no ground. */
  async #block(segment, level, x, y) {
    const siblings = level === segment.topLevel
        ? segment.blocks
        : (await this.#block(segment, level + 1, x >> 1, y >> 1))?.children;
    const name = `${level}_${x}_${y}`;
    return siblings?.[name] && this.#file(`${segment.id}/${name}.block`, siblings[name]);
  }

  /** The address of one layer's picture, or undefined if there is none. */
  async tileUrl(segment, layer, level, x, y) {
    const block = await this.#block(segment, level, Math.floor(x / this.blockSize), Math.floor(y / this.blockSize));
    const name = `${level}_${x}_${y}`;
    const version = block?.tiles[name]?.layers[layer];
    return version && `tiles/${segment.id}/${name}.${layer}.png?${version}`;
  }

  /** The id and the north-west tile of the grid under a tile or, if that is unexplored, of one near it. */
  async gridNear(segment, tile) {
    const distance = (x, y, side) => Math.hypot((x + 0.5) * side - tile.x - 0.5, (y + 0.5) * side - tile.y - 0.5);
    const blockSide = this.blockSize * this.tileSize;
    for (let blocks = segment.blocks; ;) {
      const [level, x, y] = least(
          Object.keys(blocks).map(name => name.split('_').map(Number)),
          ([level, x, y]) => distance(x, y, blockSide * 2 ** level));
      const block = await this.#block(segment, level, x, y);
      if (level === 0) {
        const grids = Object.entries(await this.#file(`${segment.id}/0_${x}_${y}.grids`, block.grids));
        const [id, [, gridX, gridY]] = least(grids, ([, [, x, y]]) => distance(x, y, GRID));
        return {id, x: gridX * GRID, y: gridY * GRID};
      }
      blocks = block.children;
    }
  }
}
