'use strict';

// A link names a grid and an offset from it. Coordinates change when segments are joined, and grid ids never do.
// A view is {segment, tile, zoom, pin}. Its pin is undefined with no bubble, '' on a bare tile, or else a marker's key.

const links = {
  async format(site, {segment, tile, zoom, pin}) {
    const grid = await site.gridNear(segment, tile);
    const bubble = pin === undefined ? '' : `&pin${pin && '='}${pin}`;
    return `#at=${grid.id},${tile.x - grid.x},${tile.y - grid.y}&zoom=${+zoom.toFixed(2)}${bubble}`;
  },

  /** Undefined unless the link names a grid of this site. */
  async parse(site, hash) {
    const fields = new URLSearchParams(hash.slice(1));
    const [id, dx, dy] = (fields.get('at') ?? '').toLowerCase().split(',');
    const number = text => Math.max(-1e9, Math.min(1e9, Number(text) || 0));
    const grid = await site.locate(id);
    return grid && {
      segment: grid.segment,
      tile: {x: grid.x + Math.floor(number(dx)), y: grid.y + Math.floor(number(dy))},
      zoom: number(fields.get('zoom')),
      pin: fields.get('pin') ?? undefined,
    };
  },

  /** Tells a marker from the others on its tile, also on a site that was made from another player's map. */
  keyOf({kind, name}) {
    return [...`${kind.id}/${name}`]
        .reduce((hash, letter) => (Math.imul(hash, 31) + letter.codePointAt(0)) >>> 0, 0)
        .toString(36);
  },
};
