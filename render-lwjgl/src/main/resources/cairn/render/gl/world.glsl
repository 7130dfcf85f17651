#version 330 core

// Every place is in tiles from the eye: x east, y south, z up.
uniform mat4 projection;
uniform vec3 centre; // what the camera looks at
uniform float reach; // how far from there the ground is lost in haze

// From the west, so that slopes read the right way on a map and things are not lit from behind in the usual view.
const vec3 SUN = normalize(vec3(-0.68, 0.2, 0.7));
const vec3 HAZE = vec3(0.78, 0.85, 0.9);

// 1 up to one value, falling smoothly to 0 at another.
float fadeOut(float from, float to, float value) {
    return 1.0 - smoothstep(from, to, value);
}

// Level ground in the sun keeps its own colour.
vec3 lit(vec3 color, vec3 normal, float sunshine) {
    vec3 sky = mix(vec3(0.56, 0.56, 0.54), vec3(0.53, 0.57, 0.65), 0.5 + 0.5 * normal.z) * (1.0 + 0.12 * normal.y);
    return color * (sky + vec3(0.66, 0.6, 0.47) * sunshine * max(dot(normal, SUN), 0.0));
}

float hazeAt(vec3 place) {
    float air = max(0.0, length(place) - length(centre)) / reach;
    return 1.0 - exp(-1.9 * air) * fadeOut(0.5, 1.0, length(place.xy - centre.xy) / reach);
}
