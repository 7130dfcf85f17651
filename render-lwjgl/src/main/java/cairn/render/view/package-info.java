/** The 3D view as a whole: camera, ground, objects and labels behind one class. */
@NullMarked
package cairn.render.view;

import org.jspecify.annotations.NullMarked;
