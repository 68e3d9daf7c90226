package dtlab.core.script.language.javascript;

import dtlab.core.script.library.CommonMath;
import dtlab.core.script.value.Arguments;
import dtlab.core.script.value.Nil;
import dtlab.core.script.value.ScriptContext;
import dtlab.core.script.value.ScriptObject;
import dtlab.core.script.value.StandIn;
import dtlab.core.script.value.Vec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** JavaScript's own globals, from ECMA-262: {@code Math}, {@code Object}, {@code Array}, {@code parseInt} and the like. */
final class JsLibrary extends ScriptObject {
    @Override
    public @Nullable Object property(ScriptContext context, String name) {
        return switch (name) {
            case "Infinity" -> Double.POSITIVE_INFINITY;
            case "NaN" -> Double.NaN;
            case "Math", "Object", "Array", "Number", "JSON", "Promise" ->
                with(name, new Namespace(name)).field(name);
            default -> null;
        };
    }

    @Override
    public @Nullable Object call(String name, Arguments a) {
        ScriptContext context = a.context();
        return switch (name) {
            case "Object" -> new JsObject();
            case "Array" -> JsArrays.construct(a, Nil.NIL);
            case "Float32Array", "Float64Array", "Int32Array", "Uint32Array", "Int16Array", "Uint8Array" ->
                JsArrays.construct(a, 0.0);
            case "Map", "WeakMap" -> JsCollections.newMap(a);
            case "Set", "WeakSet" -> JsCollections.newSet(a);
            case "Promise" -> JsPromise.construct(a);
            case "Number" -> a.number(0);
            case "String" -> a.text(0);
            case "Boolean" -> a.isTruthy(0);
            case "structuredClone" -> JsObject.copy(context, a.get(0));
            case "require" -> context.module(a.text(0));
            default -> onNumber(name, a);
        };
    }

    private static @Nullable Object onNumber(String name, Arguments a) {
        return switch (name) {
            case "parseFloat" -> JsStrings.leadingNumber(a.context(), a.get(0));
            case "parseInt" -> a.context().truncate(JsStrings.leadingNumber(a.context(), a.get(0)));
            case "isNaN" -> Double.isNaN(a.number(0));
            case "isFinite" -> Double.isFinite(a.number(0));
            case "isInteger" -> a.number(0) % 1 == 0;
            default -> null;
        };
    }

    /** What {@code JSON.stringify} gives. It keeps the value, for scripts that copy by way of text. */
    private static final class Serialized extends ScriptObject {
        private final Object value;

        Serialized(Object value) {
            this.value = value;
        }
    }

    private static final class Namespace extends ScriptObject {
        private final String title;

        Namespace(String title) {
            this.title = title;
        }

        @Override
        public @Nullable Object property(ScriptContext context, String name) {
            return switch (name) {
                case "MAX_VALUE" -> Double.MAX_VALUE;
                case "MIN_VALUE" -> Double.MIN_VALUE;
                case "MAX_SAFE_INTEGER" -> 0x1p53 - 1;
                case "MIN_SAFE_INTEGER" -> 1 - 0x1p53;
                case "POSITIVE_INFINITY" -> Double.POSITIVE_INFINITY;
                case "NEGATIVE_INFINITY" -> Double.NEGATIVE_INFINITY;
                case "LN2" -> StrictMath.log(2);
                case "SQRT1_2" -> Math.sqrt(0.5);
                // A function that is read as a value, as in `const { sin } = Math`, is called through its owner.
                default ->
                    Objects.requireNonNullElseGet(
                            CommonMath.constant(name), () -> (Object) new StandIn(name, name, this));
            };
        }

        @Override
        public @Nullable Object invoke(Arguments a) {
            return new JsLibrary().call(title, a);
        }

        @Override
        public @Nullable Object call(String name, Arguments a) {
            return switch (title) {
                case "Math" -> math(name, a);
                case "Object" -> JsObject.function(name, a);
                case "Array" -> JsArrays.function(name, a);
                case "Promise" -> JsPromise.function(name, a);
                case "JSON" -> json(name, a);
                default -> onNumber(name, a);
            };
        }

        private static @Nullable Object math(String name, Arguments a) {
            return switch (name) {
                case "random" -> a.context().random();
                case "hypot" -> new Vec(a.number(0), a.number(1), a.number(2)).length();
                case "log2" -> StrictMath.log(a.number(0)) / StrictMath.log(2);
                case "cbrt" -> StrictMath.cbrt(a.number(0));
                case "fround" -> a.number(0);
                default -> CommonMath.function(name, a);
            };
        }

        private static @Nullable Object json(String name, Arguments a) {
            if (name.equals("stringify")) {
                return new Serialized(JsObject.copy(a.context(), a.get(0)));
            }
            return a.get(0) instanceof Serialized text
                    ? JsObject.copy(a.context(), text.value)
                    : a.has(0) ? null : Nil.NIL;
        }
    }
}
