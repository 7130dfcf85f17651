package cairn.session.protocol;

import java.util.List;

/** The choices that the server offers after a right click. It does not say which object they are for. */
public record FlowerMenu(int id, List<String> choices) {
    public FlowerMenu {
        choices = List.copyOf(choices);
    }
}
