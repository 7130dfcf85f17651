/** What all commands share: parsing, exit status, and how failures and text reach the terminal. */
@NullMarked
package cairn.tools.cli;

import org.jspecify.annotations.NullMarked;
