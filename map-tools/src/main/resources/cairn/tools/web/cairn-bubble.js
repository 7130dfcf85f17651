'use strict';

/** The bubble on a marker or a bare tile. Fires 'change', 'copy' with a link, and 'through' with an entrance's marker. */
class Bubble extends L.Evented {
  /** The marker or the {x, y} that it is open on. */
  spot;

  #map;
  #covered;

  /** `covered` gives the pixels at the left and the top that the panel hides. */
  constructor(map, covered) {
    super();
    this.#map = map;
    this.#covered = covered;
    map.on('popupclose', () => {
      this.spot = undefined;
      this.fire('change');
    });
  }

  /** Pans the map if the bubble would not be wholly in sight. */
  open(spot, hash, {pan = true} = {}) {
    const content = element('div', 'spot');
    content.append(
        element('strong', '', spot.kind ? nameOf(spot) : 'This spot'),
        element('span', '', `x ${spot.x}, y ${spot.y}`),
        this.#copyLink(hash));
    if (spot.to) {
      const button = element('button', '', `Go to ${spot.to.title}`);
      button.addEventListener('click', () => this.fire('through', {marker: spot}));
      content.append(button);
    }
    const {left, top} = this.#covered();
    this.#map.openPopup(content, centreOf(spot), {
      closeButton: false, closeOnClick: false, minWidth: 130, maxWidth: Math.min(260, innerWidth - 110),
      autoPan: pan, autoPanPaddingTopLeft: [left + 10, top + 10], autoPanPaddingBottomRight: [64, 50],
    });
    this.spot = spot;
    this.fire('change');
  }

  close() {
    this.#map.closePopup();
  }

  #copyLink(hash) {
    const link = Object.assign(element('a', '', 'Copy link'), {href: hash});
    link.addEventListener('click', event => {
      event.preventDefault();
      this.fire('copy', {href: link.href});
    });
    return link;
  }
}
