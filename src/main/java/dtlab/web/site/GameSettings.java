package dtlab.web.site;

import dtlab.core.experiment.Experiment;
import dtlab.core.experiment.LaneSetup;
import dtlab.core.player.Session;
import dtlab.core.player.game.GameControls;
import dtlab.core.player.game.Games;
import dtlab.core.player.game.Machine;
import dtlab.core.scene.Param;
import dtlab.core.scene.Scene;
import dtlab.core.text.Message;
import dtlab.core.text.Strings;
import dtlab.core.text.Text;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** A game's menus and switches: the machine of each lane, and the scene's own controls. */
final class GameSettings {
    private final PageContext context;
    private final Session session;
    private final Runnable afterChange;
    private final HTMLElement element = Dom.div("game-settings");
    private final List<Runnable> refreshers = new ArrayList<>();
    private List<Object> builtFor = List.of();

    GameSettings(PageContext context, Runnable afterChange) {
        this.context = context;
        this.afterChange = afterChange;
        session = context.session();
    }

    /** The controls stay while they fit the experiment, and so keep the focus. */
    void refresh() {
        Scene scene = session.experiment().scene();
        List<Integer> lanes = Games.machineLanes(session);
        List<Object> wanted = List.of(scene, lanes);
        if (!wanted.equals(builtFor)) {
            builtFor = wanted;
            refreshers.clear();
            HTMLElement machines = Dom.div("machines");
            lanes.forEach(lane -> machines.appendChild(machine(lane)));
            Dom.replaceChildren(element, machines, switches(scene));
        }
        refreshers.forEach(Runnable::run);
    }

    private HTMLElement machine(int lane) {
        List<Machine> machines = List.of(Machine.values());
        HTMLSelectElement menu = menu(
                machines.stream().map(Machine::title).toList(),
                index -> change(experiment -> machines.get(index).putIn(experiment, lane)));
        HTMLElement other = Dom.element("option", "").withAttr("disabled", "");
        menu.appendChild(other);
        refreshers.add(() -> {
            LaneSetup setup = session.experiment().setup(lane);
            Optional<Machine> known = Machine.of(setup);
            Dom.setText(other, known.isPresent() ? "" : context.say(Machine.rateOf(setup)));
            Dom.showIf(other, known.isEmpty());
            menu.setSelectedIndex(known.map(machines::indexOf).orElse(machines.size()));
            menu.getStyle()
                    .setProperty(
                            "border-left-color",
                            "#" + Strings.hex(context.palette().lane(lane) & 0xFFFFFF, 6));
        });
        menu.setAttribute("name", "machine-" + lane);
        return context.attribute(menu, "aria-label", Message.of("play.machine.choose", lane + 1));
    }

    private HTMLElement switches(Scene scene) {
        HTMLElement row = Dom.div("switches", context.words(Dom.element("span", "muted"), GameControls.title(scene)));
        List<Param> controls = GameControls.of(scene);
        for (int i = 0; i < controls.size(); i++) {
            Param param = controls.get(i);
            HTMLElement name = context.words(Dom.element("span", param.isChoice() ? "muted" : ""), param.title());
            HTMLElement label = param.isChoice()
                    ? Dom.element("label", "", name, choice(param).withAttr("name", param.name()))
                    : Dom.element("label", "", toggle(param).withAttr("name", param.name()), name);
            row.appendChild(
                    context.attribute(label, "title", Message.of("play.withKey", GameControls.help(param), i + 1)));
        }
        return row;
    }

    private HTMLElement toggle(Param param) {
        HTMLInputElement box = Dom.input("checkbox", "");
        Dom.on(box, "change", () -> change(experiment -> GameControls.next(experiment, param)));
        refreshers.add(() -> box.setChecked(GameControls.value(session.experiment(), param) != 0));
        return box;
    }

    private HTMLElement choice(Param param) {
        HTMLSelectElement menu = menu(
                param.choices().stream().map(param::titleOf).toList(),
                index -> change(experiment -> GameControls.with(experiment, param, index)));
        refreshers.add(() -> menu.setSelectedIndex((int) GameControls.value(session.experiment(), param)));
        return menu;
    }

    private HTMLSelectElement menu(List<Text> choices, IntConsumer choose) {
        var menu = (HTMLSelectElement) Dom.element("select", "");
        choices.forEach(choice -> menu.appendChild(context.words(Dom.element("option", ""), choice)));
        Dom.on(menu, "change", () -> choose.accept(menu.getSelectedIndex()));
        // An open menu takes the keys, and with them the release of one that is down.
        Dom.on(menu, "focus", session.game()::releaseKeys);
        return menu;
    }

    /** An edit that is refused changes nothing, so its control is put back here. */
    private void change(UnaryOperator<Experiment> edit) {
        session.edit(edit);
        refresh();
        afterChange.run();
    }

    HTMLElement element() {
        return element;
    }
}
