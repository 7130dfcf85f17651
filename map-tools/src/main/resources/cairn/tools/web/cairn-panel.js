'use strict';

// The panel beside the map: segments, overlays, and the search and filter for markers. Also starts the page.

const MOST_RESULTS = 60;

const byId = id => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const loosely = text => text.normalize('NFKD').toUpperCase().replace(/[\u0300-\u036f\s]/g, '');
const narrow = matchMedia('(max-width: 700px)');

const atlas = new Atlas();
const segmentsById = new Map(cairnData.segments.map(segment => [segment.id, segment]));
const markers = [...cairnData.markers].sort((a, b) => b.flag - a.flag);
const searchKeys = new Map(markers.map(marker => [marker, `${loosely(marker.name)} ${loosely(marker.kind)}`]));
const kindsOff = new Set();
let matches = markers;

function openDrawer(open) {
  byId('drawer').hidden = !open;
  byId('toggle').setAttribute('aria-expanded', open);
}

const coveredWidth = () => (narrow.matches || byId('drawer').hidden ? 0 : byId('panel').getBoundingClientRect().right);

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

/** Adds a switch, which starts on, and returns a function that sets it. */
function addChip(list, content, onChange) {
  const chip = element('button');
  const set = on => {
    chip.setAttribute('aria-pressed', on);
    return on;
  };
  set(true);
  chip.append(...content);
  chip.addEventListener('click', () => onChange(set(chip.getAttribute('aria-pressed') === 'false')));
  list.append(chip);
  return set;
}

function filterMarkers() {
  const wanted = loosely(byId('search').value);
  matches = markers.filter(marker => !kindsOff.has(marker.kind) && searchKeys.get(marker).includes(wanted));
  byId('settings').hidden = wanted !== '';
  byId('all-kinds').textContent = kindsOff.size > 0 ? 'All' : 'None';
  atlas.showMarkers(matches);
  listMatches();
}

/** Nearest to the middle of the view first, then those of other segments. */
function listMatches() {
  const centre = tileAt(atlas.map.getCenter());
  const distances = Float64Array.from(matches,
      ({segment, x, y}) => (segment === atlas.segment?.id ? Math.hypot(x - centre.x, y - centre.y) : Number.MAX_VALUE));
  const farthest = distances.slice().sort()[MOST_RESULTS - 1] ?? Infinity;
  const nearest = [...matches.keys()].filter(i => distances[i] <= farthest).sort((a, b) => distances[a] - distances[b]);
  const cut = matches.length > MOST_RESULTS ? `, the nearest ${MOST_RESULTS}` : '';
  byId('found').textContent = counted(matches.length, 'marker') + cut;
  byId('results').replaceChildren(...nearest.slice(0, MOST_RESULTS).map(i => resultFor(matches[i], distances[i])));
}

function resultFor(marker, distance) {
  const where = marker.segment === atlas.segment?.id ? counted(Math.round(distance), 'tile') : `segment ${marker.segment}`;
  const button = element('button');
  button.append(symbolOf(marker), element('span', 'name', nameOf(marker)), element('small', '', where));
  button.addEventListener('click', () => {
    openDrawer(!narrow.matches);
    byId('search').blur();
    atlas.goTo(segmentsById.get(marker.segment), marker, Math.max(atlas.map.getZoom(), 0.5), true);
  });
  const item = element('li');
  item.append(button);
  return item;
}

function setUpSegments() {
  const landmarks = new Map(markers.filter(marker => marker.name.trim()).reverse().map(each => [each.segment, each.name]));
  for (const {id, grids} of cairnData.segments) {
    const landmark = landmarks.has(id) ? ` · ${landmarks.get(id).slice(0, 30)}` : '';
    byId('segments').add(new Option(`${id} · ${counted(grids.length, 'grid')}${landmark}`, id));
  }
  byId('segments').addEventListener('change', ({target}) => {
    openDrawer(!narrow.matches);
    atlas.overview(segmentsById.get(Number(target.value)), coveredWidth());
  });
  atlas.on('segment', () => (byId('segments').value = atlas.segment.id));
}

function setUpOverlays() {
  for (const [name, label] of Object.entries(cairnData.overlays)) {
    if (cairnData.segments.some(segment => name in segment.layers)) {
      addChip(byId('overlays'), [label], on => atlas.showOverlay(name, on));
    }
  }
}

function setUpKinds() {
  const kinds = new Map();
  for (const marker of markers) {
    kinds.set(marker.kind, {example: marker, count: (kinds.get(marker.kind)?.count ?? 0) + 1});
  }
  const switches = [...kinds].sort(([, a], [, b]) => b.count - a.count).map(([kind, {example, count}]) => {
    const remember = on => kindsOff[on ? 'delete' : 'add'](kind);
    const label = `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${count}`;
    const set = addChip(byId('kinds'), [symbolOf(example), label], on => {
      remember(on);
      filterMarkers();
    });
    return on => remember(set(on));
  });
  byId('all-kinds').addEventListener('click', () => {
    const on = kindsOff.size > 0;
    switches.forEach(set => set(on));
    filterMarkers();
  });
}

function setUpSearch() {
  byId('toggle').addEventListener('click', () => openDrawer(byId('drawer').hidden));
  byId('search').addEventListener('input', () => {
    openDrawer(true);
    filterMarkers();
  });
  byId('search').addEventListener('keydown', ({key}) => {
    if (key === 'Enter') {
      byId('results').querySelector('button')?.click();
    }
  });
}

function start() {
  const grids = cairnData.segments.reduce((sum, segment) => sum + segment.grids.length, 0);
  document.title = byId('title').textContent = cairnData.title;
  byId('summary').textContent = `${counted(grids, 'grid')} in ${counted(cairnData.segments.length, 'segment')}`;
  setUpSegments();
  setUpOverlays();
  setUpKinds();
  setUpSearch();
  for (const id of ['segments', 'overlays', 'kinds']) {
    byId(id).parentElement.hidden = byId(id).childElementCount === 0;
  }
  atlas.on('notice', ({text}) => notify(text));
  atlas.map.on('mousemove', ({latlng}) => showCoordinates(latlng));
  atlas.map.on('move', () => showCoordinates(atlas.map.getCenter()));
  atlas.map.on('moveend', listMatches);
  openDrawer(!narrow.matches);
  if (cairnData.segments.length > 0) {
    atlas.followAddress(coveredWidth());
  } else {
    notify('There is no ground on this map.');
  }
  filterMarkers();
}

start();
