package dtlab.window;

import dtlab.core.format.Examples;
import dtlab.core.lesson.LessonSource;
import dtlab.core.lesson.Lessons;
import dtlab.core.lesson.talk.Talks;
import dtlab.core.player.Session;
import dtlab.core.text.Names;
import dtlab.window.model.WindowContext;
import dtlab.window.shell.WindowCommands;
import dtlab.window.widgets.CanvasPane;
import dtlab.window.widgets.Commands;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.*;
import javafx.scene.control.Labeled;
import javafx.scene.input.*;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;

/** Makes one seeded gesture at a time on whatever the window shows. */
final class Monkey {
    private static final List<String> TEXTS = List.of(
            "0",
            "1",
            "-1",
            "2",
            "5",
            "30",
            "59.94",
            "240",
            "1000",
            "3600",
            "0.001",
            "1/15",
            "1/0",
            "1e308",
            "1e-320",
            "NaN",
            "off",
            "8s",
            "16ms",
            "",
            " ",
            "[",
            "[]",
            "[16ms, 50ms]",
            "{at: 1, length: 2}",
            "[{at: 0, length: 30}]",
            "{0: 60, 1: 5}",
            "true",
            "六十",
            "６０",
            "😀",
            "<b>&\"'",
            "a".repeat(300),
            "x += 100 * dt",
            "x = x / 0",
            "v += g * dt; y += v * dt",
            "x *= 1e300",
            "if (",
            "x = sqrt(-1)",
            "k = k + 1",
            "x = lerp(x, 400, 0.1)");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.TAB,
            KeyCode.TAB,
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.ESCAPE,
            KeyCode.SPACE,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_UP,
            KeyCode.DIGIT1,
            KeyCode.DIGIT2,
            KeyCode.DIGIT8,
            KeyCode.BACK_SPACE,
            KeyCode.A,
            KeyCode.D,
            KeyCode.W,
            KeyCode.B,
            KeyCode.C,
            KeyCode.E,
            KeyCode.END,
            KeyCode.HOME);
    private static final List<KeyCode> GAME_KEYS = List.of(
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.SPACE,
            KeyCode.A,
            KeyCode.D,
            KeyCode.R,
            KeyCode.DIGIT1,
            KeyCode.DIGIT2);

    /** These style the whole window anew, or build a dialog, which takes as long as a hundred other gestures. */
    private static final List<String> DEAR_BUTTONS = List.of("#theme", "#keys", "#present");

    private static final List<KeyCode> DEAR_KEYS = List.of(
            KeyCode.T,
            KeyCode.F1,
            KeyCode.SLASH,
            KeyCode.F12,
            KeyCode.PLUS,
            KeyCode.EQUALS,
            KeyCode.MINUS,
            KeyCode.ADD,
            KeyCode.SUBTRACT,
            KeyCode.DIGIT0,
            KeyCode.NUMPAD0);

    private final WindowContext context;
    private final Random random;
    private final MonkeyFiles files;
    final CountingRobot robot = new CountingRobot();
    private final List<KeyCodeCombination> shortcuts;

    Monkey(WindowContext context, MonkeyFiles files, Random random) {
        this.context = context;
        this.files = files;
        this.random = random;
        shortcuts = WindowCommands.of(context).groups().values().stream()
                .flatMap(List::stream)
                .flatMap(command -> command.keys().stream())
                .filter(KeyCodeCombination.class::isInstance)
                .map(KeyCodeCombination.class::cast)
                .toList();
    }

    /** Says what it did, with the kind of gesture as the first word. Call it on the JavaFX thread. */
    String act() {
        Session session = context.session();
        if (session.screen().running().get() && session.stalls().length().get() > 0.02) {
            // A stall during a recording blocks the window on purpose, and is no freeze.
            session.stalls().resize(0.02);
        }
        Window top = top();
        int dice = random.nextInt(1000);
        if (top instanceof PopupWindow) {
            return dice < 800 ? click(top) : key();
        }
        if (!top.equals(context.stage())) {
            return dice < 80
                    ? close(top)
                    : dice < 650 ? click(top) : dice < 750 ? drag(top) : dice < 850 ? type(top) : key();
        }
        if (session.game().running().get() && dice < 850) {
            return dice < 150 ? clickGameBar() : play();
        }
        if (session.display().state().get().picturesOnly() && dice < 100) {
            // With only the pictures on show there is little to click, so the monkey does not stay long.
            robot.stroke(KeyCode.ESCAPE);
            return "key " + KeyCode.ESCAPE;
        }
        dice = random.nextInt(1000);
        if (dice < 330) {
            return click(top);
        } else if (dice < 450) {
            return drag(top);
        } else if (dice < 540) {
            return type(top);
        } else if (dice < 720) {
            return key();
        } else if (dice < 900) {
            return shortcut();
        } else if (dice < 960) {
            return scroll(top);
        }
        return rare();
    }

    /** Actions that random clicks would reach too seldom, or never. */
    private String rare() {
        switch (random.nextInt(13)) {
            case 0, 1 -> {
                int width = 900 + random.nextInt(random.nextInt(8) == 0 ? 1000 : 400);
                int height = 540 + random.nextInt(random.nextInt(8) == 0 ? 640 : 200);
                resize(width, height);
                return "resize " + width + "x" + height;
            }
            case 2 -> {
                LessonSource lesson = pick(Lessons.bundled());
                context.lessonPlayer().open(lesson);
                return "lesson " + lesson.name();
            }
            case 3, 4 -> {
                String name = pick(Examples.names());
                context.files().openExample(name);
                return "example " + name;
            }
            case 5 -> {
                context.files().openExample(pick(List.of("dash-held", "blaster", "block-dash", "geo-blaster")));
                return "example game";
            }
            case 6 -> {
                Path file = files.any();
                context.files().open(file);
                return "drop " + file.getFileName();
            }
            case 7 -> {
                if (context.lessonPlayer().presenting().get() || random.nextInt(3) == 0) {
                    robot.stroke(KeyCode.F5);
                    return "present";
                }
                return key();
            }
            case 10 -> {
                return "edit " + files.edit().getFileName();
            }
            case 11 -> {
                String talk = pick(Talks.NAMES);
                context.files().talks().giveBuiltIn(talk);
                return "talk " + talk;
            }
            case 12 -> {
                context.files().talks().edit();
                return "talk editor";
            }
            default -> {
                context.focusLanes();
                robot.stroke(KeyCode.G);
                return "game";
            }
        }
    }

    void resize(int width, int height) {
        if (!context.stage().isFullScreen()) {
            context.stage().setX(0);
            context.stage().setY(0);
            context.stage().setWidth(width);
            context.stage().setHeight(height);
        }
    }

    private Window top() {
        List<Window> shown = Window.getWindows().stream()
                .filter(window -> !(window instanceof Tooltip))
                .toList();
        return shown.get(shown.size() - 1);
    }

    private static String close(Window dialog) {
        dialog.hide();
        return "close";
    }

    /** The bar is a small part of the window, and a click elsewhere is likely to end the game first. */
    private String clickGameBar() {
        Node bar = context.stage().getScene().lookup("#game-bar");
        List<Node> controls = targets(context.stage()).stream()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(it -> it.equals(bar)))
                .toList();
        return controls.isEmpty() ? play() : click(context.stage(), pick(controls));
    }

    private String click(Window window) {
        return click(window, target(window));
    }

    private String click(Window window, Node target) {
        for (int detours = window instanceof PopupWindow ? 0 : random.nextInt(5); detours > 0; detours--) {
            robot.move(inside(window.getScene().getRoot()));
        }
        robot.move(inside(target));
        MouseButton button = random.nextInt(30) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY;
        for (int clicks = random.nextInt(15) == 0 ? 2 : 1; clicks > 0; clicks--) {
            robot.press(button);
            robot.release(button);
        }
        return "click " + name(target);
    }

    private String drag(Window window) {
        List<Node> draggable = targets(window).stream()
                .filter(node -> node instanceof Slider || node instanceof CanvasPane)
                .toList();
        Node target = draggable.isEmpty() || random.nextInt(5) == 0 ? target(window) : pick(draggable);
        Node thumb = target.lookup(".thumb");
        robot.move(inside(thumb == null ? target : thumb));
        robot.press(MouseButton.PRIMARY);
        for (int moves = 1 + random.nextInt(10); moves > 0; moves--) {
            robot.move(inside(random.nextInt(4) == 0 ? window.getScene().getRoot() : target));
        }
        robot.release(MouseButton.PRIMARY);
        return "drag " + name(target);
    }

    private String scroll(Window window) {
        Node target = target(window);
        robot.move(inside(target));
        robot.wheel(random.nextInt(13) - 6);
        return "scroll " + name(target);
    }

    private String type(Window window) {
        List<Node> fields =
                targets(window).stream().filter(Commands::takesTyping).toList();
        if (fields.isEmpty()) {
            return key();
        }
        Node field = pick(fields);
        field.requestFocus();
        if (field instanceof TextInputControl input && random.nextInt(5) > 0) {
            input.selectAll();
        } else if (field instanceof CodeArea area) {
            // The editor takes no text until a key has been pressed in it.
            field.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.SHIFT, false, false, false, false));
            area.selectRange(random.nextBoolean() ? 0 : area.getLength(), area.getLength());
        }
        String text = pick(TEXTS);
        robot.type(field, text);
        if (random.nextInt(4) > 0) {
            robot.stroke(KeyCode.ENTER);
        }
        return "type " + name(field) + " " + Names.quote(text);
    }

    private String key() {
        KeyCode key = pick(KEYS);
        robot.stroke(key);
        return "key " + key;
    }

    private String play() {
        KeyCode key = pick(GAME_KEYS);
        robot.flip(key);

        return "play " + key;
    }

    private String shortcut() {
        KeyCodeCombination keys = pickCheaply(shortcuts, it -> DEAR_KEYS.contains(it.getCode()));
        if (random.nextBoolean()) {
            context.focusLanes();
        }
        var codes = new ArrayList<KeyCode>();
        if (keys.getShortcut() == KeyCombination.ModifierValue.DOWN) {
            codes.add(System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL);
        }
        if (keys.getShift() == KeyCombination.ModifierValue.DOWN) {
            codes.add(KeyCode.SHIFT);
        }
        if (keys.getAlt() == KeyCombination.ModifierValue.DOWN) {
            codes.add(KeyCode.ALT);
        }
        codes.add(keys.getCode());
        robot.stroke(codes.toArray(KeyCode[]::new));
        return "shortcut " + keys.getName();
    }

    private Node target(Window window) {
        List<Node> targets = targets(window);
        return targets.isEmpty() || random.nextInt(20) == 0
                ? window.getScene().getRoot()
                : pickCheaply(targets, node -> DEAR_BUTTONS.contains(name(node)));
    }

    /** The nodes that are visible and take mouse input. */
    private static List<Node> targets(Window window) {
        var found = new ArrayList<Node>();
        collect(window.getScene().getRoot(), window.getScene().getHeight(), found);
        return found;
    }

    private static void collect(Node node, double height, List<Node> found) {
        if (!node.isVisible() || node.isDisabled()) {
            return;
        }
        boolean answers = node instanceof ButtonBase
                || node instanceof ChoiceBox<?>
                || node instanceof Slider
                || node instanceof ScrollBar
                || node instanceof Cell<?>
                || node instanceof CanvasPane
                || node.getOnMouseClicked() != null
                || node.getStyleClass().contains("menu-item")
                || Commands.takesTyping(node);
        if (answers) {
            double y = node.localToScene(0, 0).getY();
            if (y >= 0 && y < height) {
                found.add(node);
            }
        } else if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> collect(child, height, found));
        }
    }

    private Point2D inside(Node node) {
        Bounds bounds = node.localToScreen(node.getLayoutBounds());
        double x = random.nextDouble();
        double y = random.nextDouble();
        return bounds == null
                ? Point2D.ZERO
                : new Point2D(bounds.getMinX() + x * bounds.getWidth(), bounds.getMinY() + y * bounds.getHeight());
    }

    private static String name(Node node) {
        return node.getId() != null
                ? "#" + node.getId()
                : node instanceof Labeled labeled ? String.valueOf(labeled.getText()) : node.getTypeSelector();
    }

    /** A slow gesture is chosen a tenth as often as the rest. */
    private <T> T pickCheaply(List<T> all, Predicate<T> dear) {
        T picked = pick(all);
        return dear.test(picked) && random.nextInt(10) > 0 ? pickCheaply(all, dear) : picked;
    }

    private <T> T pick(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }
}
