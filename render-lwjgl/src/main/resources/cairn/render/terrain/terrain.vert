// Lifts one copy of PatchMesh onto a cell. PatchBatches writes the attributes.
layout(location = 0) in vec4 vertex;  // as PatchMesh describes
layout(location = 1) in vec4 placing; // north-west corner, height of texel 0, height from there to texel 1
layout(location = 2) in vec4 part;    // first column and row in the cell, samples to a quad, tiles to a sample
layout(location = 3) in vec4 lookups; // slot in the page, north-west corner in the live mask, tiles to a quad
layout(location = 4) in vec4 skirts;  // depth at each edge

uniform sampler2D heights;
uniform usampler2D samples;
uniform sampler2D liveMask;

out vec3 place;
out vec2 unclamped; // the place in the cell, in samples
out float haze;
out float live;
flat out ivec3 slot;  // the texel of sample 0, and the row of swatches
flat out vec2 scales; // tiles to a sample, and to a height texel of 1

const int SLOTS_ACROSS = 20;
const int CELL_SIDE = 104;
const int CELL_MARGIN = 2;
const float MASK_TILES = 25600.0;

float heightAt(vec2 corner) {
    return textureLod(heights, (vec2(slot.xy) + part.xy + corner * part.z + 0.5) / float(SLOTS_ACROSS * CELL_SIDE), 0.0).r;
}

bool isExploredWithin(ivec2 offset) {
    ivec2 here = ivec2(part.xy + vertex.xy * part.z);
    return min(
        texelFetch(samples, slot.xy + clamp(here - offset, -1, 100), 0).r,
        texelFetch(samples, slot.xy + clamp(here + offset, -1, 100), 0).r) != 0u;
}

// A skirt tapers towards unexplored ground, from where it could be seen hanging under the edge of the world.
float skirtDepth() {
    float depth = dot(skirts, vec4(equal(vertex.wwww, vec4(1, 2, 3, 4))));
    ivec2 along = vertex.w < 2.5 ? ivec2(0, 1) : ivec2(1, 0);
    return !isExploredWithin(2 * along) ? 0.0 : !isExploredWithin(10 * along) ? min(depth, 2.0 * part.w) : depth;
}

void main() {
    int number = int(lookups.x);
    slot = ivec3(ivec2(number % SLOTS_ACROSS, number / SLOTS_ACROSS) * CELL_SIDE + CELL_MARGIN, number);
    scales = vec2(part.w, placing.w);

    // Clockwise from the north-west. Moving each vertex on by one corner folds the quad on its other diagonal.
    vec4 corners = vec4(
        heightAt(vertex.xy), heightAt(vertex.xy + vec2(1, 0)), heightAt(vertex.xy + 1.0), heightAt(vertex.xy + vec2(0, 1)));
    bool refolded = vertex.w == 0.0 && abs(corners.x - corners.z) > abs(corners.y - corners.w);
    vec4 own = vec4(equal(ivec4((int(vertex.z) + int(refolded)) & 3), ivec4(0, 1, 2, 3)));
    vec2 inPatch = vertex.xy + vec2(own.y + own.z, own.z + own.w);

    float drop = vertex.w > 0.0 ? skirtDepth() : 0.0;
    vec2 offset = inPatch * lookups.w;
    unclamped = part.xy + inPatch * part.z;
    place = vec3(placing.xy + offset, placing.z + dot(corners, own) * placing.w - drop);
    haze = hazeAt(place);
    live = textureLod(liveMask, lookups.yz + offset / MASK_TILES, 0.0).r;
    gl_Position = projection * vec4(place, 1.0);
}
