// Colours and lights the ground. Lengths are tiles, and coordinates in a cell are samples.
in vec3 place;
in vec2 unclamped;
in float haze;
in float live;
flat in ivec3 slot;
flat in vec2 scales;

uniform sampler2D heights;
uniform usampler2D samples;
uniform usampler2D swatches; // packed as Swatches describes
uniform sampler2D patterns;
uniform sampler2D noise;
uniform sampler2D shadows;
uniform vec3 shadowSquare; // west, north, side
uniform float focalPixels;
uniform float eyeHeight;
uniform float fading; // how much paler remembered ground is

out vec4 fragment;

const uint UNEXPLORED = 0u;
const uint WATER = 2u;
const uint WOODED = 3u;
const uint PAVED = 4u; // this and those after it were built or dug
const uint PLOUGHED = 5u;
const uint SOLID = 6u;
const uint CLIFF = 1u; // kinds of face, as in RockFaces
const uint CAVE_WALL = 2u;
const uint ROOM_WALL = 3u;
const uint THIN_WALL = 4u;
const uint LEAST_CLAIM_RANK = 3u;
const float SKIRT_SLOPE = 40.0;
const vec3 ROCK = vec3(0.68, 0.62, 0.54);
const vec3 TIMBER = vec3(0.62, 0.45, 0.28);
const vec3 INK = vec3(0.17, 0.13, 0.1);
const vec3 FOAM = vec3(0.92, 0.97, 0.97);

// What lies at a point, from the samples around it.
struct Cover {
    vec3 color;
    uint surface;
    uint pattern;
    uint face;         // of the nearest sample
    float cliff;       // 1 in the middle of a cliff, 0.5 at its edge and 0 half a sample away
    float wet;         // the share of the pixel that is water
    float offshore;    // from 0.5 on the shore to 1 half a sample out
    vec4 outline;
};

vec2 inCell;

// Tiles to a pixel: across the screen, and on the whole, which is more where the ground is seen at a slant.
float across;
float pixel;

// Noise that repeats within a grid, so that it is the same at every level and distance from the origin.
vec4 broad;
vec4 fine;

// 1 within a width of a line, from the distance to it, and softened over a pixel.
float stroke(float away, float width, float softness) {
    return clamp((width - away) / softness + 0.5, 0.0, 1.0);
}

vec4 bilinear(vec2 between) {
    return vec4(1.0 - between.x, between.x, 1.0 - between.x, between.x) * vec4(1.0 - between.yy, between.yy);
}

vec4 whereIs(uvec4 values, uint wanted) {
    return vec4(equal(values, uvec4(wanted)));
}

uint sampleAt(ivec2 at) {
    return texelFetch(samples, slot.xy + at, 0).r;
}

uvec2 swatch(uint number) {
    return texelFetch(swatches, ivec2(number, slot.z), 0).rg;
}

Cover plain(uvec2 own) {
    uint surface = own.x >> 24 & 7u;
    vec3 color = vec3(uvec3(own.x >> 16, own.x >> 8, own.x) & 255u) / 255.0;
    return Cover(color, surface, own.y >> 24, own.x >> 27, float(own.x >> 27 == CLIFF), float(surface == WATER), 1.0, vec4(0.0));
}

// The border of the smallest kind of overlay among four samples. Unexplored ground makes no border.
vec4 outline(uvec4 overlays, vec4 unexplored, vec4 weights) {
    uint top = max(max(overlays.x, overlays.y), max(overlays.z, overlays.w));
    float softness = min(pixel / scales.x, 0.4);
    float away = abs(dot(weights, whereIs(overlays, top) + unexplored) - 0.5);
    float strength = top == 0u ? 0.0 : top >> 18 < LEAST_CLAIM_RANK ? 0.6 : 0.8;
    return vec4(vec3(uvec3(top >> 12, top >> 6, top) & 63u) / 63.0, strength * stroke(away, max(0.07, 0.75 * softness), softness));
}

// Where four samples differ. Those of one kind pool their weights and the heaviest kind takes all, which rounds the
// corners of a patch and keeps its edge a pixel wide. All water is one kind, so depths blend. What was built stays square.
Cover meeting(Cover nearest, uvec4 numbers, vec2 between) {
    uvec2 a = swatch(numbers.x);
    uvec2 b = swatch(numbers.y);
    uvec2 c = swatch(numbers.z);
    uvec2 d = swatch(numbers.w);
    uvec4 ground = uvec4(a.x, b.x, c.x, d.x);
    uvec4 surfaces = ground >> 24 & 7u;
    vec4 unexplored = whereIs(surfaces, UNEXPLORED);
    vec4 wet = whereIs(surfaces, WATER);
    bool built = any(greaterThanEqual(surfaces, uvec4(PAVED)));
    float softness = min(pixel / scales.x, 1.0);
    vec2 wobble = (fine.rg - 0.5) * fadeOut(0.1, 0.5, pixel) * 3.0 * between * (1.0 - between);
    vec4 weights = bilinear(clamp(built ? (between - 0.5) / softness + 0.5 : between + wobble, 0.0, 1.0));

    uvec4 kinds = (ground & 0x7ffffffu) * uvec4(1.0 - wet) + surfaces;
    vec4 votes = (1.0 - unexplored)
        * (weights * mat4(whereIs(kinds, kinds.x), whereIs(kinds, kinds.y), whereIs(kinds, kinds.z), whereIs(kinds, kinds.w)));
    float most = max(max(votes.x, votes.y), max(votes.z, votes.w));
    vec4 shares = weights * clamp(1.0 + (votes - most) / (built ? 1.0 : 2.0 * softness), 0.0, 1.0) * (1.0 - unexplored);
    shares /= max(dot(shares, vec4(1.0)), 1e-6);

    vec3 color = shares * mat3x4(vec4(ground >> 16 & 255u), vec4(ground >> 8 & 255u), vec4(ground & 255u)) / 255.0;
    return Cover(
        color,
        dot(bilinear(between), unexplored) > 0.499 ? UNEXPLORED : max(nearest.surface, 1u),
        nearest.pattern,
        nearest.face,
        dot(bilinear(between), whereIs(ground >> 27, CLIFF)),
        dot(shares, wet),
        dot(weights, wet + unexplored),
        outline(uvec4(a.y, b.y, c.y, d.y) & 0xffffffu, unexplored, bilinear(between)));
}

Cover coverAt(vec2 point) {
    ivec2 first = ivec2(floor(point - 0.5));
    vec2 between = point - 0.5 - vec2(first);
    uvec4 numbers = uvec4(sampleAt(first), sampleAt(first + ivec2(1, 0)), sampleAt(first + ivec2(0, 1)), sampleAt(first + 1));
    uvec2 row = between.y < 0.5 ? numbers.xy : numbers.zw;
    Cover cover = plain(swatch(between.x < 0.5 ? row.x : row.y));
    if (numbers != numbers.yzwx) {
        cover = meeting(cover, numbers, between);
    }
    return cover;
}

// The rise to the east and to the south over one sample, in tiles.
vec2 rise() {
    vec2 texel = 1.0 / vec2(textureSize(heights, 0));
    vec2 at = (vec2(slot.xy) + inCell + 0.5) * texel;
    vec2 east = vec2(0.5 * texel.x, 0.0);
    vec2 south = vec2(0.0, 0.5 * texel.y);
    return scales.y * vec2(
        textureLod(heights, at + east, 0.0).r - textureLod(heights, at - east, 0.0).r,
        textureLod(heights, at + south, 0.0).r - textureLod(heights, at - south, 0.0).r);
}

// What shows only close up: each tile's own tone, the joints between flagstones, the furrows in a field.
vec3 grain(Cover cover) {
    vec2 tile = inCell * scales.x;
    ivec2 corner = ivec2(cover.pattern & 15u, cover.pattern >> 4) * 64;
    vec3 tone = mix(vec3(1.0), 2.0 * texelFetch(patterns, corner + (ivec2(inCell) & 63), 0).rgb, fadeOut(0.15, 0.5, pixel));
    vec2 seams = abs(fract(tile + 0.5) - 0.5);
    vec2 joints = abs(fract(vec2(2.0 * tile.x + 0.5 * floor(2.0 * tile.y), 2.0 * tile.y) + 0.5) - 0.5) / 2.0;
    float dark = cover.surface == PAVED ? 0.16 * stroke(min(joints.x, joints.y), 0.016, pixel)
        : cover.surface == PLOUGHED ? 0.4 * abs(fract(2.0 * tile.y) - 0.5) - 0.1
        : 0.04 * stroke(min(seams.x, seams.y), 0.014, pixel);
    return tone * (1.0 - dark * fadeOut(0.06, 0.25, pixel) + (fine.a - 0.5) * 0.12 * fadeOut(0.02, 0.12, pixel));
}

// From the middle distance a wood shows as tree crowns, lit on the sun's side, and other growth as a fainter roughness.
float clumps(Cover cover) {
    vec4 sunward = textureLod(noise, (inCell * scales.x + SUN.xy) / 100.0, 0.0);
    float relief = broad.b - sunward.b + 0.6 * (broad.a - sunward.a) * fadeOut(0.6, 1.4, pixel);
    float strength = cover.surface == WOODED ? 0.62 : cover.surface < PAVED ? 0.1 : 0.0;
    return 1.0 + strength * relief * smoothstep(0.03, 0.2, across) * fadeOut(1.2, 3.0, pixel);
}

// Bare rock with a dark line along its brink and its foot, so that a cliff shows from behind too. From afar only the line does.
vec3 withCliff(vec3 color, Cover cover, float strata) {
    float softness = min(pixel / scales.x, 0.3);
    float rock = max(float(cover.face == CLIFF), stroke(1.0 - cover.cliff, 0.5, softness));
    color = mix(color, INK, 0.85 * stroke(1.0 - cover.cliff, 0.76, softness) * fadeOut(0.5, 1.5, across));
    return mix(color, mix(INK, ROCK * strata, 0.3 + 0.6 * fadeOut(0.1, 0.4, across)), rock * fadeOut(4.0, 24.0, across));
}

// The steep part of a wall's tile: rock in a cave, and logs in a room.
vec3 withWall(vec3 color, Cover cover, vec2 slope, float strata) {
    if (cover.face == THIN_WALL) {
        return ROCK * (0.5 + 0.3 * fine.g);
    }
    float steep = smoothstep(0.5, 0.7, max(abs(slope.x), abs(slope.y)) * scales.x);
    if (cover.face == CAVE_WALL) {
        return mix(color, ROCK * strata, steep);
    }
    float joint = stroke(abs(fract((eyeHeight + place.z) * 3.0) - 0.5), 0.08, 3.0 * pixel) * fadeOut(0.05, 0.2, across);
    return mix(color, TIMBER * (1.0 - 0.35 * joint), steep);
}

vec3 land(Cover cover, vec3 facet, float sunshine) {
    vec3 color = cover.color * (1.0 + (broad.r - 0.5) * vec3(0.14, 0.1, 0.04) * fadeOut(1.0, 4.0, pixel));
    if (pixel < 0.5) {
        color *= grain(cover);
    }
    if (pixel < 3.0) {
        color *= clumps(cover);
    }
    // Close up the mesh is true to the ground, and its own triangles give a cliff a sharp brink and a sharp foot.
    vec2 facetSlope = -facet.xy / facet.z;
    float near = max(abs(facetSlope.x), abs(facetSlope.y)) < SKIRT_SLOPE ? fadeOut(0.16, 0.24, across) : 0.0;
    vec2 slope = rise() / scales.x;
    if (near > 0.0 && (cover.face != 0u || cover.cliff > 0.0 || cover.surface == SOLID)) {
        slope = mix(slope, clamp(slope, facetSlope - 0.12, facetSlope + 0.12), near);
    } else if (cover.face == 0u && cover.surface != SOLID) {
        // A bank that can be climbed is lit as a gentler one, or its shade would look like a cliff.
        slope /= 1.0 + 1.1 * length(slope);
    }

    if (cover.face != 0u || cover.cliff > 0.0) {
        float layer = abs(fract((eyeHeight + place.z) * 1.1 + 1.5 * broad.b + 0.3 * fine.g) - 0.5);
        float strata = 1.0 + (0.3 * layer - 0.075) * fadeOut(0.1, 0.5, across);
        color = cover.face > CLIFF ? withWall(color, cover, slope, strata) : withCliff(color, cover, strata);
    }

    // From afar, hills are steepened for the light, as on a shaded map.
    return lit(color, normalize(vec3(-slope * min(1.0 + 0.45 * log2(1.0 + 4.0 * across), 6.0), 1.0)), sunshine);
}

vec3 water(Cover cover, float sunshine) {
    float near = fadeOut(0.05, 0.4, pixel);
    float ripple = (fine.r - 0.5) * near + (broad.a - 0.5) * fadeOut(0.3, 2.5, pixel);
    float glancing = 1.0 - clamp(-place.z / (across * focalPixels) + 0.1 * ripple, 0.0, 1.0);
    glancing *= glancing;
    vec3 color = mix(cover.color * (1.0 + 0.07 * ripple), HAZE, 0.5 * glancing * glancing);
    float crest = stroke(abs(fine.r - 0.5), 0.012, pixel) * smoothstep(0.5, 0.75, broad.a) * near;
    float foam = fadeOut(0.6, 0.86, cover.offshore + 0.3 * (fine.g - 0.5)) * fadeOut(0.2, 1.2, pixel);
    return mix(color, FOAM, 0.6 * foam + 0.2 * crest) * (0.6 + 0.4 * sunshine);
}

float sunshineAt(vec2 point) {
    vec2 inShadows = (point - shadowSquare.xy) / shadowSquare.z;
    vec2 fromMiddle = abs(inShadows - 0.5);
    return 1.0 - 0.62 * textureLod(shadows, inShadows, 0.0).r * fadeOut(0.4, 0.5, max(fromMiddle.x, fromMiddle.y));
}

void main() {
    // With smooth edges a pixel's centre can lie outside its triangle, and far outside a thin one: in another cell's slot.
    inCell = clamp(unclamped, 0.0, 100.0);
    vec2 spread = fwidth(unclamped) * scales.x;
    vec3 facet = cross(dFdx(place), dFdy(place));
    across = length(place) / focalPixels;
    pixel = clamp(0.5 * (spread.x + spread.y), across, 4.0 * across);
    broad = vec4(0.5);
    fine = vec4(0.5);
    float sunshine = 1.0;
    if (across < 4.0) {
        broad = textureLod(noise, inCell * scales.x / 100.0, 0.0);
        sunshine = sunshineAt(place.xy);
    }
    if (pixel < 0.5) {
        fine = textureLod(noise, inCell * scales.x / 12.5, 0.0);
    }

    Cover cover = coverAt(inCell);
    if (cover.surface == UNEXPLORED) {
        discard;
    }
    vec3 color = vec3(0.0);
    if (cover.wet < 0.999) {
        color += land(cover, facet, sunshine) * (1.0 - cover.wet);
    }
    if (cover.wet > 0.001) {
        color += water(cover, sunshine) * cover.wet;
    }
    color = mix(color, cover.outline.rgb, cover.outline.a);

    float remembered = fading * fadeOut(0.5, 0.56, live);
    color = mix(color, dot(color, vec3(0.3, 0.55, 0.15)) * vec3(0.72, 0.73, 0.78), 0.22 * remembered);
    fragment = vec4(mix(color, HAZE, haze), 1.0);
}
