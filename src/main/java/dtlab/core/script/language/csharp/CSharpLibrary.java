package dtlab.core.script.language.csharp;

import dtlab.core.script.library.CommonLists;
import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptClass;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of .NET that game scripts use, and the functions that the parser writes {@code new} in terms of. */
final class CSharpLibrary extends ScriptObject {
    /** Makes an array. */
    static final String ARRAY = " array";

    /** Stands before the name of a type that a member hides. Alone, it is a {@code new()} of a type that is not known. */
    static final String NEW = "new ";

    static boolean isNamespace(String name) {
        return name.equals("System") || name.startsWith("Unity");
    }

    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "System", "Diagnostics", "Threading", "Tasks" -> this;
            case "Math", "MathF" -> new CSharpMath();
            case "float", "double", "Single", "Double", "int", "long", "Int32", "Convert", "string", "String" ->
                new Statics(name.equals("int") || name.equals("long") || name.equals("Int32"));
            case "TimeSpan", "DateTime", "Task", "UniTask", "Environment", "Stopwatch", "Random" -> new Statics(false);
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case ARRAY -> CSharpCollections.array(a, 0);
            case NEW ->
                a.get(0) instanceof Number ? context.engine().call(a.size() > 2 ? "Vector3" : "Vector2", a) : null;
            case "List", "Queue", "Stack", "HashSet", "LinkedList", "ArrayList" ->
                CommonLists.listOf(context, a.get(0) instanceof ScriptObject items ? context.items(items) : List.of());
            case "Dictionary", "SortedDictionary", "Hashtable" -> new CSharpCollections.Dictionary();
            case "Action", "EventHandler", "UnityAction" -> a.get(0);
            case "Random" -> new Statics(false);
            case "Stopwatch" -> new Stopwatch();
            case "TimeSpan" -> TimeSpan.constructed(a);
            case "object" -> new ScriptObject();
            default -> name.startsWith(NEW) ? hidden(name.substring(NEW.length()), a) : null;
        };
    }

    private @Nullable Object hidden(String type, Arguments a) {
        ScriptContext context = a.context();
        if (context.globals().field(type) instanceof ScriptClass defined) {
            return context.construct(defined, a.values().toArray());
        }
        Object made = context.engine().call(type, a);
        return made != null ? made : call(type, a);
    }

    /** The members of the small classes. Their names do not clash, so one object serves for all. */
    private static final class Statics extends ScriptObject {
        private final boolean isInteger;

        Statics(boolean isInteger) {
            this.isInteger = isInteger;
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return switch (name) {
                case "MaxValue" -> isInteger ? (Object) (long) Integer.MAX_VALUE : (Object) (double) Float.MAX_VALUE;
                case "MinValue" -> isInteger ? (Object) (long) Integer.MIN_VALUE : (Object) (double) -Float.MAX_VALUE;
                case "PositiveInfinity" -> Double.POSITIVE_INFINITY;
                case "NegativeInfinity" -> Double.NEGATIVE_INFINITY;
                case "NaN" -> Double.NaN;
                case "Epsilon" -> (double) Float.MIN_VALUE;
                case "Empty" -> "";
                case "Shared" -> this;
                case "Zero" -> new TimeSpan(0);
                case "Now", "UtcNow" -> new TimeSpan(context.clock().realTime());
                case "TickCount" -> (long) (1000 * context.clock().realTime());
                case "TicksPerSecond" -> (long) TimeSpan.TICKS_PER_SECOND;
                default -> null;
            };
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            ScriptContext context = a.context();
            return switch (name) {
                case "Parse" -> isInteger ? context.semantics().whole(a.number(0)) : (Object) a.number(0);
                case "ToInt32", "ToInt16", "ToInt64" -> CSharpMath.function("RoundToInt", a);
                case "ToSingle", "ToDouble" -> a.number(0);
                case "IsNaN" -> Double.isNaN(a.number(0));
                case "IsInfinity" -> Double.isInfinite(a.number(0));
                case "IsNullOrEmpty", "IsNullOrWhiteSpace" ->
                    !a.has(0) || a.get(0).equals("");
                case "Format", "Concat", "Join" -> a.text(0);
                case "Next" -> {
                    double low = a.has(1) ? a.number(0) : 0;
                    double high = a.number(a.has(1) ? 1 : 0, Integer.MAX_VALUE);
                    yield (long) Math.floor(CommonMath.between(context, low, high));
                }
                case "NextDouble", "NextSingle" -> context.random();
                case "FromSeconds" -> new TimeSpan(a.number(0));
                case "FromMilliseconds" -> new TimeSpan(a.number(0) / 1000);
                case "FromMinutes" -> new TimeSpan(a.number(0) * 60);
                case "FromTicks" -> new TimeSpan(a.number(0) / TimeSpan.TICKS_PER_SECOND);
                case "Delay" -> a.get(0) instanceof TimeSpan span ? span : new TimeSpan(a.number(0) / 1000);
                // Awaiting what is no task takes one frame.
                case "Yield", "NextFrame" -> Nil.NIL;
                case "StartNew" -> new Stopwatch().started(context);
                default -> null;
            };
        }
    }

    private static final class Stopwatch extends ScriptObject {
        private double earlier;
        private double since = Double.NaN;

        private double seconds(ScriptContext context) {
            return earlier + (Double.isNaN(since) ? 0 : context.clock().realTime() - since);
        }

        Stopwatch started(ScriptContext context) {
            earlier = seconds(context);
            since = context.clock().realTime();
            return this;
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return switch (name) {
                case "Elapsed" -> new TimeSpan(seconds(context));
                case "ElapsedMilliseconds" -> (long) (1000 * seconds(context));
                case "IsRunning" -> !Double.isNaN(since);
                default -> null;
            };
        }

        @Override
        public Object call(String name, Arguments a) {
            earlier = name.startsWith("Res") ? 0 : seconds(a.context());
            since = Double.NaN;
            return name.equals("Start") || name.equals("Restart") ? started(a.context()) : this;
        }
    }
}
