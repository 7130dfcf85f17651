'use strict';

// The panel beside the map: the segments, the switches and the search. It also starts the page, and keeps it current.

const POLL_MILLIS = 3000;

const view = new MapView(coveredByPanel);
const kindsOff = new Set();
const search = new MarkerSearch(view, kindId => !kindsOff.has(kindId));
let segments = [];
let markers = [];
let showsInteriors = false;

function openDrawer(open) {
  byId('drawer').hidden = !open;
  byId('toggle').setAttribute('aria-expanded', open);
}

/** The open drawer of a wide screen counts as a column, and anything else as a bar along the top. */
function coveredByPanel() {
  const {right, bottom} = byId('panel').getBoundingClientRect();
  return narrowScreen.matches || byId('drawer').hidden ? {left: 0, top: bottom} : {left: right, top: 0};
}

/** On a phone the drawer covers the map. */
function makeRoom() {
  if (narrowScreen.matches) {
    openDrawer(false);
  }
}

let noticeTimer;
function notify(text) {
  Object.assign(byId('notice'), {textContent: text, hidden: false});
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (byId('notice').hidden = true), 6000);
}

function showCoordinates(latlng) {
  const {x, y} = tileAt(latlng);
  byId('coordinates').textContent = `x ${x}  y ${y}  ·  grid ${Math.floor(x / GRID)}, ${Math.floor(y / GRID)}`;
}

function chip(content, on, onChange) {
  const button = element('button');
  button.setAttribute('aria-pressed', on);
  button.append(...content);
  button.addEventListener('click', () => {
    const next = button.getAttribute('aria-pressed') === 'false';
    button.setAttribute('aria-pressed', next);
    onChange(next);
  });
  return button;
}

/** Fills a section's list, and hides the section if that leaves it empty. */
function fill(id, children) {
  byId(id).replaceChildren(...children);
  byId(id).parentElement.hidden = children.length === 0;
}

function listSegments() {
  const isFolded = ({id, kind}) => kind === 'interior' && !showsInteriors && id !== view.segment?.id;
  const interiors = segments.filter(({kind}) => kind === 'interior').length;
  fill('segments', segments.filter(segment => !isFolded(segment))
      .map(({id, title, grids}) => new Option(`${title} · ${counted(grids, 'grid')}`, id)));
  byId('segments').value = view.segment?.id;
  byId('interiors').hidden = interiors === 0;
  byId('interiors').textContent = `${showsInteriors ? 'Hide' : 'Show'} ${counted(interiors, 'interior')}`;
}

function listLayers() {
  const {layers = [], above} = view.segment ?? {};
  const labels = Object.entries(view.site.overlays).filter(([name]) => layers.includes(name));
  fill('overlays', [...(above ? [[GroundLayers.SURFACE, 'Surface above']] : []), ...labels]
      .map(([name, label]) => chip([label], view.ground.isOn(name), on => view.ground.switch(name, on))));
}

function listKinds() {
  const byKind = new Map();
  markers.forEach(marker => byKind.get(marker.kind)?.push(marker) ?? byKind.set(marker.kind, [marker]));
  fill('kinds', [...byKind].sort(([, a], [, b]) => b.length - a.length).map(([kind, [{color}, ...others]]) => chip(
      [symbolOf({kind, color}), `${kind.label} ${(others.length + 1).toLocaleString('en')}`],
      !kindsOff.has(kind.id),
      on => switchKinds([kind.id], on))));
}

function switchKinds(ids, on) {
  for (const id of ids) {
    kindsOff[on ? 'delete' : 'add'](id);
    if (!on) {
      view.closeBubbleOf(id);
    }
  }
  byId('all-kinds').textContent = kindsOff.size > 0 ? 'All' : 'None';
  search.filter();
}

/** Loads what the first tile can do without, and returns the markers. */
async function loadPanel(site) {
  [segments, markers] = await Promise.all([site.segments(), site.markers()]);
  const titles = new Map(segments.map(({id, title}) => [id, title]));
  markers.filter(({to}) => to).forEach(({to}) => (to.title = titles.get(to.segment)));
  const grids = segments.reduce((sum, segment) => sum + segment.grids, 0);
  byId('summary').textContent = `${counted(grids, 'grid')} in ${counted(segments.length, 'segment')}`;
  listSegments();
  listKinds();
  search.setData(markers, segments);
  return markers;
}

function listen() {
  byId('toggle').addEventListener('click', () => openDrawer(byId('drawer').hidden));
  byId('search').addEventListener('input', () => openDrawer(true));
  byId('segments').addEventListener('change', ({target}) => {
    makeRoom();
    view.visitSegment(Number(target.value));
  });
  byId('interiors').addEventListener('click', () => {
    showsInteriors = !showsInteriors;
    listSegments();
  });
  byId('all-kinds').addEventListener('click', () => {
    switchKinds(new Set([...kindsOff, ...markers.map(({kind}) => kind.id)]), kindsOff.size > 0);
    listKinds();
  });
  search.on('browse', () => openDrawer(true));
  search.on('filter', () => {
    byId('settings').hidden = search.isActive;
    view.showMarkers(search.matches);
  });
  search.on('pick', ({marker}) => {
    makeRoom();
    view.visitMarker(marker);
  });
  view.on('bubble', ({spot}) => {
    makeRoom();
    if (kindsOff.has(spot.kind?.id)) {
      switchKinds([spot.kind.id], true);
      listKinds();
    }
  });
  view.on('segment', () => {
    listSegments();
    listLayers();
  });
  view.on('notice', ({text}) => notify(text));
  view.map.on('mousemove', ({latlng}) => showCoordinates(latlng));
  view.map.on('move', () => showCoordinates(view.map.getCenter()));
}

/** Shows the site, and each later version of it. A load that fails, as one may during an upload, is tried again. */
async function keepCurrent() {
  for (let shown; ; await new Promise(resolve => setTimeout(resolve, POLL_MILLIS))) {
    try {
      const site = shown && document.hidden ? shown : await Site.load();
      if (site.version !== shown?.version) {
        document.title = byId('title').textContent = byId('title').title = site.title;
        await view.open(site, () => loadPanel(site));
        document.body.dataset.version = site.version;
        shown = site;
      }
    } catch (error) {
      if (!shown) {
        notify(`The map did not load: ${error.message}.`);
      }
    }
  }
}

listen();
openDrawer(!narrowScreen.matches);
keepCurrent();
