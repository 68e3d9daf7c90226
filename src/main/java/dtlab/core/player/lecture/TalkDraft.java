package dtlab.core.player.lecture;

import dtlab.core.lesson.talk.Talk;
import dtlab.core.lesson.talk.TalkPlan;
import dtlab.core.player.state.Observable;
import dtlab.core.player.state.Value;
import dtlab.core.text.BilingualText;
import dtlab.core.text.InputError;
import dtlab.core.text.Lang;
import dtlab.core.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** A talk that is being put together. */
public final class TalkDraft {
    private final Value<TalkPlan> plan = new Value<>(blank());
    private TalkPlan saved = plan.get();

    private static TalkPlan blank() {
        return new TalkPlan(BilingualText.of(Message.of("talk.untitled")), OptionalInt.empty(), List.of());
    }

    public Observable<TalkPlan> plan() {
        return plan;
    }

    public void open(TalkPlan talk) {
        saved = talk;
        plan.set(talk);
    }

    public void clear() {
        open(blank());
    }

    public boolean hasUnsavedSteps() {
        return !plan.get().entries().isEmpty() && !plan.get().equals(saved);
    }

    /** The talk as it was opened or last saved. */
    public TalkPlan saved() {
        return saved;
    }

    public void markSaved() {
        saved = plan.get();
    }

    /** A title that the teacher has given in both languages is changed in one. */
    public void rename(Lang lang, String title) {
        TalkPlan now = plan.get();
        BilingualText old = BilingualText.of(now.title());
        if (!old.in(lang).equals(title)) {
            BilingualText words = old.equals(blank().title()) ? new BilingualText(title, title) : old.with(lang, title);
            plan.set(new TalkPlan(words, now.minutes(), now.entries()));
        }
    }

    public void setMinutes(OptionalInt minutes) {
        plan.set(new TalkPlan(plan.get().title(), minutes, plan.get().entries()));
    }

    public void add(int index, List<TalkPlan.Stop> stops) {
        if (plan.get().entries().size() + stops.size() > Talk.MOST_STEPS) {
            throw new InputError("talk.error.long", Talk.MOST_STEPS);
        }
        change(entries -> entries.addAll(index, stops));
    }

    public void remove(int index) {
        change(entries -> entries.remove(index));
    }

    /** Moves a step one place up (-1) or down (1), and says where it is now. */
    public int move(int index, int direction) {
        int next = Math.max(0, Math.min(plan.get().entries().size() - 1, index + direction));
        change(entries -> Collections.swap(entries, index, next));
        return next;
    }

    private void change(Consumer<List<TalkPlan.Entry>> edit) {
        var entries = new ArrayList<>(plan.get().entries());
        edit.accept(entries);
        plan.set(new TalkPlan(plan.get().title(), plan.get().minutes(), List.copyOf(entries)));
    }
}
