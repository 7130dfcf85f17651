// What shows where there is no ground: the sky, and below the horizon the dark of the unexplored.
in vec3 sight;

out vec4 fragment;

const vec3 ZENITH = vec3(0.33, 0.55, 0.84);
const vec3 UNEXPLORED = vec3(0.09, 0.115, 0.145);

void main() {
    vec3 way = normalize(sight);
    vec3 above = mix(HAZE, ZENITH, 1.0 - exp(-5.0 * max(way.z, 0.0)));
    float haze = hazeAt(way * centre.z / min(way.z, -1e-4));
    fragment = vec4(mix(UNEXPLORED, above, way.z < 0.0 ? haze * haze : 1.0), 1.0);
}
