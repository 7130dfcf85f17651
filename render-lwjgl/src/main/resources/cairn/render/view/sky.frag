// What shows where there is no ground: the sky, and below the horizon a mist that deepens into the dark of the unexplored.
in vec3 sight;

out vec4 fragment;

const vec3 ZENITH = vec3(0.33, 0.55, 0.84);
const vec3 UNEXPLORED = vec3(0.085, 0.115, 0.15);
const vec3 MIST = vec3(0.36, 0.45, 0.55);

void main() {
    vec3 way = normalize(sight);
    vec3 color = mix(ZENITH, HAZE, exp(-5.0 * way.z));
    if (way.z < 0.0) {
        float depth = way.z * way.z;
        color = mix(mix(UNEXPLORED, MIST, exp(-4.5 * depth)), HAZE, max(exp(-28.0 * depth), hazeAt(way * centre.z / way.z)));
    }
    fragment = vec4(color, 1.0);
}
