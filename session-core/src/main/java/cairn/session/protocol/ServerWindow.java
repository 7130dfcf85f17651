package cairn.session.protocol;

import java.util.List;

/** A window that the server has opened, reduced to its labels and controls, in the order that they were added. */
public record ServerWindow(int id, String title, List<Part> parts) {
    public ServerWindow {
        parts = List.copyOf(parts);
    }

    /** A label or a control. */
    public sealed interface Part {}

    public record Label(String text) implements Part {}

    public record Button(int id, String text, boolean enabled) implements Part {}

    public record Field(int id, String text) implements Part {}

    public record CheckBox(int id, String label, boolean checked) implements Part {}
}
