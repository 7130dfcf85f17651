package cairn.render.ui.symbol;

import static org.assertj.core.api.Assertions.assertThat;

import cairn.mapfile.grid.ResourceRef;
import cairn.mapfile.marker.MarkerStyle;
import cairn.mapfile.resource.ResourceSource;
import cairn.mapfile.resource.Resources;
import cairn.render.ui.Canvas;
import cairn.render.ui.UiTasks;
import com.google.common.reflect.Reflection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MarkerSymbolsTest {
    @Test
    void anIconThatNoSourceHasIsDrawnAsAStandInAndAskedForOnce() {
        List<String> asked = new ArrayList<>();
        ResourceSource empty = name -> {
            asked.add(name);
            return Optional.empty();
        };
        List<String> drawn = new ArrayList<>();
        Canvas canvas = Reflection.newProxy(Canvas.class, (proxy, method, arguments) -> drawn.add(method.getName()));
        var symbols =
                new MarkerSymbols(Resources.from(List.of(empty), Runnable::run), new UiTasks(Runnable::run, () -> {}));
        var unknown = new MarkerStyle.Icon(new ResourceRef("gfx/icons/unknown", 1), 0);

        for (int frame = 0; frame < 3; frame++) {
            drawn.clear();
            symbols.draw(canvas, 10, 10, unknown);
            assertThat(drawn).containsOnly("polygon");
        }
        assertThat(asked).containsExactly("gfx/icons/unknown");
    }
}
