package dtlab.core.script.engine.unity;

import dtlab.core.script.frame.GameClock;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import org.jspecify.annotations.Nullable;

/**
 * A component that Unity plays by itself, on scaled time unless the script asks for unscaled. Only its clock is
 * modelled: there are no particles and no poses. Its settings are fields that the script has stored.
 */
abstract class Playback extends Component {
    /** How far it has played. */
    double seconds;

    Playback(GameObject owner) {
        super(owner);
    }

    abstract boolean isUnscaled();

    /** The seconds that it plays in one second of its clock. */
    abstract double speed();

    final void advance(ScriptContext context) {
        GameClock clock = context.clock();
        if (isActive()) {
            seconds += speed() * (isUnscaled() ? clock.realDt() : clock.frameDt());
        }
    }

    static double setting(ScriptObject holder, String name, double usual) {
        return holder.field(name) instanceof Number number ? number.doubleValue() : usual;
    }

    /** As the editor makes one: it plays from the start, and loops. */
    static final class ParticleSystem extends Playback {
        private static final double DURATION = 5;

        private final ScriptObject main = new MainModule();
        private boolean isPlaying = true;

        ParticleSystem(GameObject owner) {
            super(owner);
        }

        @Override
        boolean isUnscaled() {
            return Boolean.TRUE.equals(main.field("useUnscaledTime"));
        }

        @Override
        double speed() {
            return isPlaying ? setting(main, "simulationSpeed", 1) : 0;
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return switch (name) {
                case "main" -> main;
                case "time" -> seconds % setting(main, "duration", DURATION);
                default -> super.property(context, name);
            };
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            if (!name.equals("Play") && !name.equals("Pause") && !name.equals("Stop")) {
                return super.call(name, a);
            }
            isPlaying = name.equals("Play");
            seconds = name.equals("Stop") ? 0 : seconds;
            return Nil.NIL;
        }

        private static final class MainModule extends ScriptObject {
            @Override
            public @Nullable Object property(ScriptContext context, String name) {
                return switch (name) {
                    case "useUnscaledTime" -> false;
                    case "simulationSpeed" -> 1.0;
                    case "duration" -> DURATION;
                    default -> null;
                };
            }
        }
    }

    /** It stays in one state, whose clip loops. */
    static final class Animator extends Playback {
        private static final double CLIP_SECONDS = 1;

        Animator(GameObject owner) {
            super(owner);
        }

        @Override
        boolean isUnscaled() {
            return "UnscaledTime".equals(field("updateMode"));
        }

        @Override
        double speed() {
            return setting(this, "speed", 1);
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return switch (name) {
                case "speed" -> 1.0;
                case "updateMode" -> "Normal";
                default -> super.property(context, name);
            };
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            if (!name.equals("GetCurrentAnimatorStateInfo")) {
                return super.call(name, a);
            }
            a.context().guesses().assume(name + "().length", CLIP_SECONDS);
            return new Reading().with("length", CLIP_SECONDS).with("normalizedTime", seconds / CLIP_SECONDS);
        }
    }
}
