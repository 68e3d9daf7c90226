package dtlab.window.widgets;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/**
 * A menu whose items are made each time it opens, so they are current and cost nothing before. Items must not change
 * while a menu is closed: JavaFX would keep the nodes of all the old ones until it next opens.
 */
public final class LazyMenu extends MenuButton {
    private final Supplier<List<MenuItem>> items;

    public LazyMenu(Supplier<List<MenuItem>> items) {
        this.items = items;
        setMnemonicParsing(false);
    }

    /** One item for each name; {@code choose} gets its index. */
    public static List<MenuItem> numbered(List<String> names, java.util.function.IntConsumer choose) {
        return IntStream.range(0, names.size())
                .mapToObj(index -> {
                    var item = new MenuItem(names.get(index));
                    item.setMnemonicParsing(false);
                    item.setOnAction(event -> choose.accept(index));
                    return item;
                })
                .toList();
    }

    @Override
    public void show() {
        // The items look their colours up on this button, which has none yet in the frame that puts it back on show.
        if (getScene() != null) {
            getScene().getRoot().applyCss();
        }
        getItems().setAll(items.get());
        super.show();
    }
}
