in vec3 place;
in vec2 inCell;
in float haze;
in float live;
flat in ivec3 slot;
flat in vec2 scales;

uniform sampler2D heights;
uniform usampler2D samples;
uniform usampler2D swatches; // packed as Swatches describes
uniform sampler2D patterns;
uniform sampler2D noise;
uniform sampler2D shade;
uniform vec3 shadeSquare; // west, north, side
uniform float focalPixels;
uniform float eyeHeight;
uniform float fading; // how much paler remembered ground is

out vec4 fragment;

const uint UNEXPLORED = 0u;
const uint WATER = 2u;
const uint PAVED = 3u;
const uint PLOUGHED = 4u;
const uint SOLID = 5u;
const float WORLD_UNITS = 11.0;
const vec3 ROCK = vec3(0.56, 0.51, 0.45);
const vec3 FOAM = vec3(0.92, 0.97, 0.97);

// The four samples around a point: north-west, north-east, south-west, south-east.
struct Corners {
    uvec4 ground;
    uvec4 extras;
    uvec4 surfaces;
    vec2 between;
};

Corners cornersAt(vec2 point) {
    ivec2 first = slot.xy + ivec2(floor(point - 0.5));
    uvec2 a = texelFetch(swatches, ivec2(texelFetch(samples, first, 0).r, slot.z), 0).rg;
    uvec2 b = texelFetch(swatches, ivec2(texelFetch(samples, first + ivec2(1, 0), 0).r, slot.z), 0).rg;
    uvec2 c = texelFetch(swatches, ivec2(texelFetch(samples, first + ivec2(0, 1), 0).r, slot.z), 0).rg;
    uvec2 d = texelFetch(swatches, ivec2(texelFetch(samples, first + ivec2(1, 1), 0).r, slot.z), 0).rg;
    uvec4 ground = uvec4(a.x, b.x, c.x, d.x);
    return Corners(ground, uvec4(a.y, b.y, c.y, d.y), ground >> 24 & 7u, fract(point - 0.5));
}

vec4 bilinear(vec2 between) {
    return vec4(1.0 - between.x, between.x, 1.0 - between.x, between.x) * vec4(1.0 - between.yy, between.yy);
}

vec4 whereIs(uvec4 values, uint wanted) {
    return vec4(equal(values, uvec4(wanted)));
}

uint cornerOf(uvec4 values, bvec2 side) {
    return side.y ? (side.x ? values.w : values.z) : (side.x ? values.y : values.x);
}

// Each sample's share of the colour. Samples of one kind pool their weights and the heaviest kind takes all, which
// rounds the corners of a patch and keeps its edge a pixel wide. All water is one kind, so depths blend.
vec4 shares(Corners corners, vec4 weights, float pixel) {
    uvec4 kinds = corners.ground * uvec4(notEqual(corners.surfaces, uvec4(WATER))) + corners.surfaces;
    vec4 votes = weights * mat4(
        whereIs(kinds, kinds.x), whereIs(kinds, kinds.y), whereIs(kinds, kinds.z), whereIs(kinds, kinds.w));
    votes *= 1.0 - whereIs(corners.surfaces, UNEXPLORED);
    float most = max(max(votes.x, votes.y), max(votes.z, votes.w));
    vec4 kept = weights * clamp(1.0 + (votes - most) / (2.0 * pixel), 0.0, 1.0) * step(1e-6, votes);
    return kept / max(dot(kept, vec4(1.0)), 1e-6);
}

vec3 blend(uvec4 ground, vec4 share) {
    return share * mat3x4(vec4(ground >> 16 & 255u), vec4(ground >> 8 & 255u), vec4(ground & 255u)) / 255.0;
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

// 1 within a width of a line, from the distance to it, and softened over a pixel.
float stroke(float away, float width, float pixel) {
    return clamp((width - away) / pixel + 0.5, 0.0, 1.0);
}

// An overlay is outlined on its own side of the border, and a smaller kind's outline wins.
vec4 outline(Corners corners, bvec2 side, float pixel) {
    uvec4 overlays = corners.extras & 0xffffffu;
    uint own = cornerOf(overlays, side);
    bvec2 across = bvec2(!side.x, side.y);
    bvec2 down = bvec2(side.x, !side.y);
    uvec2 others = uvec2(cornerOf(overlays, across), cornerOf(overlays, down));
    vec2 borders = vec2(notEqual(others, uvec2(own))) * vec2(lessThanEqual(others >> 18, uvec2(own >> 18)))
        * sign(vec2(cornerOf(corners.surfaces, across), cornerOf(corners.surfaces, down)));
    vec2 away = abs(corners.between - 0.5) + (1.0 - borders) * 1e3;
    return vec4(vec3(uvec3(own >> 12, own >> 6, own) & 63u) / 63.0,
        0.85 * stroke(min(away.x, away.y), clamp(1.6 * pixel, 0.12, 0.6), pixel));
}

// Joints between flagstones, furrows in a field, and the faintest seam between any two tiles.
float workmanship(uint surface, vec2 tile, float pixel) {
    vec2 seams = abs(fract(tile + 0.5) - 0.5);
    vec2 joints = abs(fract(vec2(2.0 * tile.x + 0.5 * floor(2.0 * tile.y), 2.0 * tile.y) + 0.5) - 0.5) / 2.0;
    float dark = surface == PAVED ? 0.16 * stroke(min(joints.x, joints.y), 0.016, pixel)
        : surface == PLOUGHED ? 0.2 * abs(fract(2.0 * tile.y) - 0.5) * 2.0 - 0.1
        : 0.04 * stroke(min(seams.x, seams.y), 0.014, pixel);
    return 1.0 - dark * fadeOut(0.06, 0.25, pixel);
}

vec3 water(vec3 color, vec4 broad, vec4 fine, float wetness, float pixel) {
    float ripple = (fine.r - 0.5) * fadeOut(0.05, 0.5, pixel) + (broad.a - 0.5) * fadeOut(0.3, 2.5, pixel);
    float glancing = pow(1.0 - clamp(-normalize(place).z + 0.1 * ripple, 0.0, 1.0), 4.0);
    color = mix(color * (1.0 + 0.08 * ripple), HAZE, 0.5 * glancing);
    float foam = fadeOut(0.6, 0.86, wetness + 0.3 * (fine.g - 0.5));
    return mix(color, FOAM, 0.6 * foam * fadeOut(0.2, 1.2, pixel));
}

void main() {
    // Tiles to a pixel: across the screen, and at the most, which is along the line of sight.
    float across = length(place) / focalPixels;
    vec2 spread = fwidth(inCell) * scales.x;
    float pixel = clamp(0.5 * (spread.x + spread.y), across, 4.0 * across);
    float samplePixel = pixel / scales.x;

    // Noise is laid out in tiles and repeats within a grid, so it is the same at every level and distance from the origin.
    vec2 tile = inCell * scales.x;
    vec4 broad = textureLod(noise, tile / 100.0, 0.0);
    vec4 fine = textureLod(noise, tile / 12.5, 0.0);

    Corners corners = cornersAt(inCell);
    bvec2 side = greaterThanEqual(corners.between, vec2(0.5));
    bool built = any(greaterThanEqual(corners.surfaces, uvec4(PAVED)));
    vec2 wobble = (fine.rg - 0.5) * fadeOut(0.1, 0.5, pixel) * 3.0 * corners.between * (1.0 - corners.between);
    vec4 weights = bilinear(built
        ? clamp((corners.between - 0.5) / min(samplePixel, 1.0) + 0.5, 0.0, 1.0)
        : clamp(corners.between + wobble, 0.0, 1.0));
    if (dot(bilinear(corners.between), whereIs(corners.surfaces, UNEXPLORED)) > 0.499) {
        discard;
    }
    vec4 share = shares(corners, weights, built ? 1.0 : samplePixel);
    vec3 own = blend(corners.ground, share);
    vec4 wet = whereIs(corners.surfaces, WATER);

    int pattern = int(cornerOf(corners.extras, side) >> 24);
    vec3 speckle = texelFetch(patterns, ivec2(pattern & 15, pattern >> 4) * 64 + (ivec2(inCell) & 63), 0).rgb * 2.0;
    vec3 land = own * mix(vec3(1.0), speckle, fadeOut(0.15, 0.5, pixel));
    land *= 1.0 + (broad.r - 0.5) * vec3(0.14, 0.1, 0.04) * fadeOut(1.0, 4.0, pixel)
        + (fine.a - 0.5) * 0.11 * fadeOut(0.02, 0.12, pixel);
    land *= workmanship(cornerOf(corners.surfaces, side), tile, pixel);

    // A coarse sample spreads a cliff over its whole width, so the step that makes one grows more slowly than the sample.
    vec2 climb = rise();
    float cliffHeight = dot(weights, vec4(corners.ground >> 27)) * 2.0 / WORLD_UNITS * pow(scales.x, 0.75);
    float steep = max(abs(climb.x), abs(climb.y)) * (0.85 + 0.3 * fine.b);
    float cliff = cliffHeight > 0.3 ? smoothstep(0.72, 0.86, steep / max(cliffHeight, 1.0)) : 0.0;
    float layer = abs(fract((eyeHeight + place.z) * 1.1 + 1.5 * broad.b + 0.4 * fine.g) - 0.5);
    land = mix(land, ROCK * (1.0 + (0.44 * layer - 0.11) * fadeOut(0.1, 0.5, across)), cliff);

    // From afar, hills are steepened for the light, as on a shaded map.
    vec2 slope = climb / scales.x * clamp(1.1 + 0.55 * log2(1.0 + 4.0 * across), 1.0, 6.0);
    float wetShare = dot(share, wet);
    vec3 normal = normalize(vec3(-slope * (1.0 - 0.85 * wetShare), 1.0));

    vec2 inShade = (place.xy - shadeSquare.xy) / shadeSquare.z;
    vec2 fromMiddle = abs(inShade - 0.5);
    float shadow = textureLod(shade, inShade, 0.0).r * fadeOut(0.4, 0.5, max(fromMiddle.x, fromMiddle.y));

    vec3 color = lit(mix(land, water(own, broad, fine, dot(weights, wet), pixel), wetShare), normal, 1.0 - 0.62 * shadow);
    vec4 border = outline(corners, side, samplePixel);
    color = mix(color, border.rgb, border.a);

    float remembered = fading * fadeOut(0.5, 0.56, live);
    color = mix(color, dot(color, vec3(0.3, 0.55, 0.15)) * vec3(0.86, 0.86, 0.9), 0.3 * remembered);
    fragment = vec4(mix(color, HAZE, haze), 1.0);
}
