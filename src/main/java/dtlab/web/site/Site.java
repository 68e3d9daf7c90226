package dtlab.web.site;

import dtlab.core.experiment.Experiment;
import dtlab.core.format.Examples;
import dtlab.core.lesson.LessonSource;
import dtlab.core.player.Notice;
import dtlab.core.player.Opening;
import dtlab.core.player.Session;
import dtlab.core.player.gallery.GalleryModel;
import dtlab.core.player.game.Games;
import dtlab.core.player.lesson.LessonPlayer;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.scene.Scene;
import dtlab.core.text.InputError;
import dtlab.core.text.Names;
import dtlab.core.text.Text;
import dtlab.web.course.Course;
import dtlab.web.dom.Dom;
import dtlab.web.dom.PageContext;
import dtlab.web.lab.LinkedSettings;
import dtlab.web.lab.NoticeBar;
import java.util.Optional;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows the screen that the address names, and keeps the address up to date. All screens share the one session. */
public final class Site {
    private final PageContext context;
    private final Session session;
    private final Course course;
    private final LessonPlayer player;
    private final LinkedSettings settings;
    private final SiteBar bar;
    private final GameBar gameBar;
    private final HTMLElement screens = Dom.element("main", "screens");

    /** For the screens that have no lanes, and so no line above them. */
    private final HTMLElement notice;

    private final Lazy<LabScreen> lab;
    private final Lazy<CheckPanel> check;
    private final Lazy<GalleryScreen> gallery;
    private final Lazy<HTMLElement> games;
    private final Value<Optional<Address>> shown = new Value<>(Optional.empty());

    /** The fragment as it was last read or written. Another one is a link whose event has yet to arrive. */
    private String knownFragment = "";

    private Site(PageContext context, HTMLElement root) {
        this.context = context;
        session = context.session();
        course = new Course(context);
        player = course.player();
        settings = new LinkedSettings(context);
        bar = new SiteBar(context);
        gameBar = new GameBar(context, root, player.position());
        notice = new NoticeBar(context, false).element();
        var examples = new Lazy<>(() -> new GalleryModel(context.scheduler().newJob()));
        lab = new Lazy<>(() -> new LabScreen(context, course.continueButton()));
        check = new Lazy<>(() -> new CheckPanel(context, player));
        gallery = new Lazy<>(() -> new GalleryScreen(context, examples.get()));
        games = new Lazy<>(() -> GamesScreen.of(context, examples.get()));
        root.setClassName("site");
        Dom.append(root, bar.element(), notice, screens);
    }

    public static void show(PageContext context, HTMLElement root) {
        new Site(context, root).start();
    }

    private void start() {
        settings.onChange(this::writeSettings);
        player.position().map(open -> open.map(at -> at.lesson().source())).onChange((was, now) -> followLesson(now));
        Observable.watch(
                () -> bar.setTitle(title()), shown, session.document().experiment(), player.position(), context.lang());
        Dom.on(Window.current(), "hashchange", this::readAddress);
        readAddress();
        session.recompute().awaitBriefly();
    }

    private Text title() {
        Address address = shown.get().orElse(Address.of(Section.LAB));
        return address.takesSettings()
                ? session.experiment().title()
                : player.position()
                        .get()
                        .map(at -> at.lesson().title())
                        .orElse(address.section().title());
    }

    /** An address that leads nowhere gives the first screen of its section, and says why. */
    private void readAddress() {
        Address wanted = Address.of(course.inLms() ? Section.LESSONS : Section.LAB);
        try {
            String fragment = Location.current().getHash();
            wanted = fragment.length() > 1 ? Address.parse(fragment) : wanted;
            show(wanted);
        } catch (InputError error) {
            Address instead = Address.of(wanted.section());
            LinkedSettings.replaceFragment(instead.fragment());
            show(instead);
            session.report(error);
        }
        knownFragment = Location.current().getHash();
    }

    private void show(Address address) {
        Optional<Address> before = shown.get();
        if (before.filter(address::isSameScreen).isEmpty()) {
            shown.set(Optional.empty());
            before.ifPresent(this::leave);
            enter(address);
        }
        remember(address);
        if (address.takesSettings() && !address.settings().equals(settings.changes())) {
            settings.apply(address.settings());
        }
    }

    private void remember(Address address) {
        shown.set(Optional.of(address));
        bar.show(address);
    }

    private void leave(Address address) {
        leaveUnlessLesson(address);
        player.close();
        session.playback().playing().set(false);
        session.notice().set(Notice.NONE);
    }

    private void leaveUnlessLesson(Address address) {
        session.stopLive();
        if (address.section() == Section.CHECK) {
            check.get().leave();
        }
    }

    private void enter(Address address) {
        String item = address.item();
        switch (address.section()) {
            case LAB -> showExperiment(item.isEmpty() ? Opening.experiment() : Examples.load(item));
            case LESSONS -> {
                showList(course.contents());
                if (!item.isEmpty()) {
                    player.open(lesson(item).orElseThrow(() -> new InputError("site.error.lesson", Names.quote(item))));
                }
            }
            case EXAMPLES -> {
                showList(gallery.get().element());
                gallery.get().enter(item);
            }
            case GAMES -> {
                if (item.isEmpty()) {
                    showList(games.get());
                } else {
                    showExperiment(Games.ready(Names.pick(item, Games.featured(), Scene::name, "site.noun.game")));
                }
            }
            case CHECK -> {
                showLab(Optional.of(check.get().element()));
                check.get().enter();
            }
        }
    }

    private void showExperiment(Experiment experiment) {
        session.open(experiment, null);
        showLab(Optional.empty());
    }

    private void showLab(Optional<HTMLElement> beside) {
        lab.get().setSidePanel(beside);
        showOnly(lab.get().element());
        gameBar.moveTo(lab.get().gameSlot());
    }

    private void showList(HTMLElement screen) {
        showOnly(screen);
        Dom.showIf(notice, true);
    }

    /** A focus that was on the old screen goes to the start of the new one. */
    private void showOnly(HTMLElement screen) {
        boolean hadFocus = Dom.hasFocusIn(screens);
        Dom.showIf(notice, false);
        gameBar.element().delete();
        if (screen.getParentNode() == null) {
            screens.appendChild(Dom.div("screen", screen).withAttr("tabindex", "-1"));
        }
        for (int i = 0; i < screens.getChildren().getLength(); i++) {
            var frame = (HTMLElement) screens.getChildren().item(i);
            Dom.showIf(frame, frame == screen.getParentNode());
        }
        if (hadFocus && !Dom.hasFocusIn(screen)) {
            ((HTMLElement) screen.getParentNode()).focus();
        }
    }

    /** By its number in this site, or by its name. */
    private Optional<LessonSource> lesson(String item) {
        return course.lessons().stream()
                .filter(source -> item.equals(numberOf(source)) || item.equals(source.name()))
                .findFirst();
    }

    private String numberOf(LessonSource source) {
        return String.valueOf(course.lessons().indexOf(source) + 1);
    }

    /** The lessons' own controls open and close them too, and the address then follows. */
    private void followLesson(Optional<LessonSource> open) {
        Optional<Address> before = shown.get();
        if (open.isPresent()) {
            before.ifPresent(this::leaveUnlessLesson);
            showOnly(course.lesson());
            gameBar.moveTo(course.gameSlot());
            if (!before.filter(address -> address.section() == Section.LESSONS)
                    .flatMap(address -> lesson(address.item()))
                    .equals(open)) {
                addToHistory(Address.of(Section.LESSONS, numberOf(open.get())));
            }
        } else if (before.isPresent()) {
            session.stopLive();
            session.playback().playing().set(false);
            showList(course.contents());
            addToHistory(Address.of(Section.LESSONS));
        }
    }

    private void addToHistory(Address address) {
        remember(address);
        if (!isLinkOnItsWay()) {
            Location.current().setHash(address.link());
            knownFragment = Location.current().getHash();
        }
    }

    private boolean isLinkOnItsWay() {
        return !knownFragment.equals(Location.current().getHash());
    }

    /** A user's own script is never written there, since an address may be kept or sent elsewhere. */
    private void writeSettings() {
        shown.get().filter(Address::takesSettings).ifPresent(address -> {
            Address changed = address.withSettings(settings.changes());
            if (!changed.equals(address) && !isLinkOnItsWay()) {
                remember(changed);
                LinkedSettings.replaceFragment(changed.fragment());
                knownFragment = Location.current().getHash();
            }
        });
    }
}
