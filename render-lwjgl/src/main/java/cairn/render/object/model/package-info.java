/** The simple models that stand in for the game's objects, and the choice of one for each resource. Needs no OpenGL. */
@NullMarked
package cairn.render.object.model;

import org.jspecify.annotations.NullMarked;
