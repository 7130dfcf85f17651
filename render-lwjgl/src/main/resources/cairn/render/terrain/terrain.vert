// Lifts one copy of PatchMesh onto a cell. PatchBatches writes the attributes.
layout(location = 0) in vec4 vertex;  // column, row, and for a hem the number of its edge
layout(location = 1) in vec4 placing; // north-west corner, height of texel 0, height from there to texel 1
layout(location = 2) in vec4 part;    // first column and row in the cell, samples to a quad, tiles to a sample
layout(location = 3) in vec4 lookups; // slot in the page, north-west corner in the live mask, tiles to a quad
layout(location = 4) in vec4 skirts;  // depth at each edge

uniform sampler2D heights;
uniform sampler2D liveMask;

out vec3 place;
out vec2 inCell;
out float haze;
out float live;
flat out ivec3 slot;  // the texel of sample 0, and the row of swatches
flat out vec2 scales; // tiles to a sample, and to a height texel of 1

const int SLOTS_ACROSS = 20;
const int CELL_SIDE = 104;
const int CELL_MARGIN = 2;
const float MASK_TILES = 25600.0;

void main() {
    int number = int(lookups.x);
    slot = ivec3(ivec2(number % SLOTS_ACROSS, number / SLOTS_ACROSS) * CELL_SIDE + CELL_MARGIN, number);
    scales = vec2(part.w, placing.w);
    inCell = part.xy + vertex.xy * part.z;

    float height = textureLod(heights, (vec2(slot.xy) + inCell + 0.5) / float(SLOTS_ACROSS * CELL_SIDE), 0.0).r;
    float drop = dot(skirts, vec4(equal(vertex.zzzz, vec4(1, 2, 3, 4))));
    vec2 offset = vertex.xy * lookups.w;
    place = vec3(placing.xy + offset, placing.z + height * placing.w - drop);
    haze = hazeAt(place);
    live = textureLod(liveMask, lookups.yz + offset / MASK_TILES, 0.0).r;
    gl_Position = projection * vec4(place, 1.0);
}
