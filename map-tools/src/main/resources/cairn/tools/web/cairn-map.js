'use strict';

/**
 * Shows one segment at a time, and keeps the address in step with the view.
 * Fires 'segment' when it shows another, 'bubble' before opening one, and 'notice' with words for the visitor.
 */
class MapView extends L.Evented {
  site;
  segment;
  map = L.map('map', {
    crs: L.extend({}, L.CRS.Simple, {transformation: new L.Transformation(1, 0, 1, 0)}),
    center: [0, 0], zoom: 0, maxZoom: 4, zoomSnap: 0, wheelPxPerZoomLevel: 80, wheelDebounceTime: 20,
    attributionControl: false, zoomControl: false,
  });

  ground = new GroundLayers(this.map);

  #markerLayer = new MarkerLayer(this.map, marker => (marker.to ? this.#goThrough(marker) : this.#pin(marker)));
  #bubble;
  #covered;
  #allMarkers = [];
  #shownMarkers = [];

  /** A link to ground that the site lacks. It stays in the address until the visitor moves: the ground may yet come. */
  #unknownLink;
  #followsView = false;
  #addressWrites = 0;

  /** `covered` gives the pixels at the left and the top that the panel hides. */
  constructor(covered) {
    super();
    this.#covered = covered;
    this.#bubble = new Bubble(this.map, covered)
        .on('change', () => this.#writeAddress())
        .on('copy', ({href}) => this.#copy(href))
        .on('through', ({marker}) => this.#goThrough(marker));
    this.#addButtons();
    this.map.on('moveend', () => this.#writeAddress());
    this.map.on('click', ({latlng}) => (this.#bubble.spot ? this.#bubble.close() : this.#pin(tileAt(latlng))));
    addEventListener('popstate', () => this.#followAddress().then(view => this.#settle(view)));
  }

  #addButtons() {
    const buttons = L.control.zoom({position: 'bottomright'}).addTo(this.map).getContainer();
    const whole = Object.assign(element('a'), {id: 'whole-map', href: '#', title: 'Whole map', ariaLabel: 'Whole map'});
    whole.setAttribute('role', 'button');
    L.DomEvent.disableClickPropagation(whole).on(whole, 'click', event => {
      L.DomEvent.stop(event);
      this.visitSegment(this.segment?.id);
    });
    buttons.append(whole);
  }

  /**
   * Shows a version of the site: at first where the address says, and later the same ground as before.
   * `loadRest` is called once there is ground on the screen, and gives the markers.
   */
  async open(site, loadRest) {
    const before = this.segment && !this.#unknownLink ? await this.#currentLink() : undefined;
    this.site = site;
    const view = before ? await this.#returnTo(before) : await this.#followAddress();
    this.#allMarkers = await loadRest();
    await this.#settle(view, {pan: !before});
  }

  /** The link to the view, with the coordinates that it stands for. */
  async #currentLink() {
    const view = this.#currentView();
    const hash = await links.format(this.site, view).catch(() => location.hash);
    return {...view, hash};
  }

  async #returnTo(before) {
    const view = await links.parse(this.site, before.hash);
    const stays = view?.segment.id === before.segment.id && view.tile.x === before.tile.x && view.tile.y === before.tile.y;
    if (stays) {
      await this.#enter(view.segment, () => {});
    } else {
      await (view ? this.#goTo(view) : this.#showWhole(this.site.firstSegment));
    }
    return view && {...view, pin: this.#bubble.spot || !stays ? view.pin : undefined};
  }

  async #followAddress() {
    this.#followsView = false;
    const view = await links.parse(this.site, location.hash);
    this.#unknownLink = !view && location.hash.length > 1 ? location.hash : undefined;
    if (this.#unknownLink) {
      this.fire('notice', {text: 'That link leads to ground that is not on this map.'});
    }
    await (view ? this.#goTo(view) : this.#showWhole(this.site.firstSegment));
    return view;
  }

  /** Opens the bubble that a view asks for, and lets the address follow the view from now on. */
  async #settle(view, bubbleOptions) {
    if (view?.pin === undefined) {
      this.#bubble.close();
    } else {
      await this.#pin(this.#spotAt(view), bubbleOptions);
    }
    this.#followsView = true;
    if (!this.#unknownLink) {
      await this.#writeAddress();
    }
  }

  #spotAt({segment, tile, pin}) {
    const here = this.#allMarkers.filter(each => each.segment === segment.id && each.x === tile.x && each.y === tile.y);
    return here.find(marker => links.keyOf(marker) === pin) ?? here[0] ?? tile;
  }

  /** Frames a whole segment, as a step that Back returns from. */
  visitSegment(id) {
    return this.#step(() => this.#showWhole(id));
  }

  /** Goes to a marker and opens its bubble, as a step that Back returns from. */
  visitMarker(marker) {
    return this.#step(async () => {
      const segment = await this.site.segment(marker.segment);
      await this.#goTo({segment, tile: marker, zoom: Math.max(this.map.getZoom(), 0.5)});
      await this.#pin(marker);
    });
  }

  #goThrough({to}) {
    const isWayBack = each => each.to && each.segment === to.segment && each.x === to.x && each.y === to.y;
    return this.visitMarker(this.#allMarkers.find(isWayBack) ?? to);
  }

  async #step(move) {
    await this.#writeAddress();
    history.pushState(null, '', location.hash);
    await move();
  }

  async #showWhole(id) {
    if (id === undefined) {
      this.segment = undefined;
      this.ground.clear();
      this.fire('notice', {text: 'There is no ground on this map.'});
      return;
    }
    const segment = await this.site.segment(id);
    const [west, north, east, south] = segment.bounds;
    const {left, top} = this.#covered();
    this.#bubble.close();
    await this.#enter(segment, () => this.map.fitBounds(
        [[north * GRID, west * GRID], [(south + 1) * GRID, (east + 1) * GRID]],
        {paddingTopLeft: [left + 20, top + 20], paddingBottomRight: [20, 20], maxZoom: 1, animate: false}));
  }

  #goTo({segment, tile, zoom}) {
    this.#bubble.close();
    return this.#enter(segment, () => this.map.setView(centreOf(tile), zoom, {animate: false}));
  }

  async #enter(segment, move) {
    if (segment.id !== this.segment?.id) {
      this.ground.clear();
    }
    this.segment = segment;
    // Not setMinZoom, which would start an animation that swallows the move that follows.
    this.map.options.minZoom = -segment.topLevel - 1;
    move();
    this.showMarkers(this.#shownMarkers);
    this.fire('segment');
    await this.ground.show(this.site, segment);
  }

  showMarkers(markers) {
    this.#shownMarkers = markers;
    this.#markerLayer.show(markers.filter(marker => marker.segment === this.segment?.id));
  }

  /** Closes the bubble if it is on a marker of this kind. */
  closeBubbleOf(kindId) {
    if (this.#bubble.spot?.kind?.id === kindId) {
      this.#bubble.close();
    }
  }

  async #pin(spot, bubbleOptions) {
    const {segment} = this;
    if (segment) {
      const hash = await links.format(this.site, this.#viewOf(spot));
      if (segment === this.segment) {
        this.fire('bubble', {spot});
        this.#bubble.open(spot, hash, bubbleOptions);
      }
    }
  }

  #viewOf(spot) {
    return {segment: this.segment, tile: spot, zoom: this.map.getZoom(), pin: spot.kind ? links.keyOf(spot) : ''};
  }

  #currentView() {
    const {spot} = this.#bubble;
    return spot && this.map.getBounds().contains(centreOf(spot))
        ? this.#viewOf(spot)
        : {segment: this.segment, tile: tileAt(this.map.getCenter()), zoom: this.map.getZoom()};
  }

  async #writeAddress() {
    if (this.segment && this.#followsView) {
      const write = ++this.#addressWrites;
      const {hash} = await this.#currentLink();
      if (write === this.#addressWrites && this.#followsView) {
        this.#unknownLink = undefined;
        history.replaceState(null, '', hash);
      }
    }
  }

  async #copy(href) {
    try {
      await navigator.clipboard.writeText(href);
      this.fire('notice', {text: 'Link copied.'});
    } catch {
      this.fire('notice', {text: 'This browser would not copy the link. It is in the address bar.'});
    }
  }
}
