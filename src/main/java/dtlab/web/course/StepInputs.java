package dtlab.web.course;

import dtlab.core.experiment.settings.Keys;
import dtlab.core.lesson.StepControl;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.editor.RuleDraft;
import dtlab.core.player.form.SettingRow;
import dtlab.core.player.form.SettingRows;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.lesson.LessonPosition;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Message;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.editor.CodeEditor;
import dtlab.web.lab.SliderBar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The few controls that a step offers. Each is built once, when it is first needed. A game has a bar of its own. */
final class StepInputs {
    private final PageContext context;
    private final Session session;
    private final LessonPlayer player;
    private final List<SettingRow> rows;
    private final HTMLElement element = Dom.element("fieldset", "step-inputs");
    private final Map<String, HTMLElement> built = new HashMap<>();
    private final Map<String, Runnable> refreshers = new HashMap<>();
    private List<String> shown = List.of();
    private @Nullable RuleDraft draft;

    StepInputs(PageContext context, LessonPlayer player) {
        this.context = context;
        this.player = player;
        session = context.session();
        rows = new SettingRows(session, context.lang(), false).all();
        Observable.watch(this::show, player.position(), session.document().experiment());
        Observable.watch(
                () -> Dom.setFlag(element, "disabled", session.playback().held().get()),
                session.playback().held());
    }

    HTMLElement element() {
        return element;
    }

    /** Takes back all changes, and also text that never became code. */
    void reset() {
        session.reset();
        if (draft != null && !draft.isApplied()) {
            draft.replace(draft.setup().code());
        }
    }

    private void show() {
        List<StepControl> controls =
                player.position().get().map(LessonPosition::controls).orElse(List.of());
        var wanted = new ArrayList<String>();
        for (StepControl control : controls) {
            // One editor serves rules and scripts.
            String name = control.name().equals(Keys.SCRIPT.name()) ? Keys.RULE.name() : control.name();
            builder(name).ifPresent(builder -> want(wanted, name, builder));
        }
        for (SettingRow row : rows) {
            if (SettingRows.isOffered(controls, row.key(), row.entry())
                    && row.matters().getAsBoolean()) {
                want(wanted, "setting " + row.id(), () -> setting(row));
                Objects.requireNonNull(refreshers.get(row.id())).run();
            }
        }
        if (!wanted.equals(shown)) {
            shown = wanted;
            built.forEach((name, control) -> Dom.showIf(control, wanted.contains(name)));
        }
        Dom.showIf(element, !wanted.isEmpty());
    }

    private void want(List<String> wanted, String name, Supplier<HTMLElement> builder) {
        wanted.add(name);
        if (!built.containsKey(name)) {
            HTMLElement control = builder.get();
            built.put(name, control);
            element.appendChild(control);
        }
    }

    /** Empty for a control that is a plain setting. */
    private Optional<Supplier<HTMLElement>> builder(String name) {
        if (name.equals(Keys.RULE.name())) {
            return Optional.of(this::editor);
        } else if (name.equals(StepControl.SCREEN)) {
            return Optional.of(this::screenButton);
        } else if (name.equals(StepControl.CAPTURE)) {
            return Optional.of(
                    () -> context.words(Dom.element("p", "muted needs-desktop"), Message.of("study.capture")));
        }
        return Stream.of(SliderSetting.values())
                .filter(setting -> setting.id().equals(name))
                .findFirst()
                .map(setting ->
                        () -> new SliderBar(context, List.of(setting), setting == SliderSetting.STALL).element());
    }

    private HTMLElement editor() {
        draft = new RuleDraft(session, System::nanoTime);
        return new CodeEditor(context, draft, player).element();
    }

    private HTMLElement screenButton() {
        HTMLElement button = Dom.element("button", "use-screen");
        Observable<Boolean> running = session.screen().running();
        Dom.on(button, "click", session.screen()::toggle);
        Observable.watch(
                () -> Dom.setText(button, context.say(Message.of(running.get() ? "ui.screen.stop" : "ui.do.screen"))),
                running,
                context.lang());
        return button;
    }

    private HTMLElement setting(SettingRow row) {
        HTMLElement control = row.choices().isEmpty()
                ? Dom.input("text", "")
                        .withAttr("autocomplete", "off")
                        .withAttr("autocapitalize", "off")
                        .withAttr("spellcheck", "false")
                : Dom.element("select", "");
        row.choices()
                .forEach(choice -> control.appendChild(context.words(
                        Dom.element("option", "").withAttr("value", choice),
                        row.choiceTitle().apply(choice))));
        Runnable refresh = () -> setValue(control, row.shown().get());
        refreshers.put(row.id(), refresh);
        Dom.on(control, "change", () -> {
            session.attempt(() -> row.apply().accept(value(control)));
            session.document().endGesture();
            refresh.run();
        });
        context.attribute(control.withAttr("name", row.id()), "title", row.help());
        return Dom.element("label", "setting", context.words(Dom.element("strong", ""), row.fullName()), control);
    }

    @JSBody(params = "control", script = "return control.value;")
    private static native String value(HTMLElement control);

    @JSBody(
            params = {"control", "value"},
            script = "control.value = value;")
    private static native void setValue(HTMLElement control, String value);
}
