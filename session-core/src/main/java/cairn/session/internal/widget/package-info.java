/** Turns the server's widgets into events, and commands into widget messages. */
@NullMarked
package cairn.session.internal.widget;

import org.jspecify.annotations.NullMarked;
