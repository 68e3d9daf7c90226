package dtlab.web.lab;

import dtlab.core.draw.Part;
import dtlab.core.format.ExperimentReader;
import dtlab.core.player.Session;
import dtlab.core.player.SliderSetting;
import dtlab.core.player.state.Observable;
import dtlab.core.text.Names;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.runtime.PageData;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** A live figure: the page's one experiment under its title. */
public final class LiveFigure {
    private LiveFigure() {}

    public static Lab show(PageContext context, HTMLElement root) {
        Session session = context.session();
        session.attempt(() -> session.open(ExperimentReader.parse(PageData.text("experiment"), "", null), null));
        Set<Part> hidden = Set.copyOf(listed("hide", Part.values(), Names::of));
        HTMLElement title = Dom.element("h1", "");
        Observable.watch(
                () -> {
                    String words = context.say(session.experiment().title());
                    Dom.setText(title, hidden.contains(Part.TITLE) ? "" : words);
                    HTMLDocument.current().setTitle(words);
                },
                session.document().experiment(),
                context.lang());
        var lab = new Lab(context, listed("sliders", SliderSetting.values(), SliderSetting::id), hidden);
        root.setClassName("figure");
        Dom.append(root, Dom.element("header", "", title, context.languageButton()), lab.element());
        new LinkedSettings(context).followFragment();
        SlideDeck.joinIfFramed(context);
        session.recompute().awaitBriefly();
        return lab;
    }

    /** The choices that one of the page's settings names, in its order. */
    private static <T> List<T> listed(String key, T[] choices, Function<T, String> nameOf) {
        return Arrays.stream(PageData.text(key).split(",", -1))
                .flatMap(name -> Arrays.stream(choices)
                        .filter(choice -> nameOf.apply(choice).equals(name)))
                .toList();
    }
}
