package dtlab.core.script.language.csharp;

import java.util.Set;

/** The words of C#, by what the parser makes of them. */
final class Keywords {
    private static final String BUILT_IN =
            "bool byte sbyte char decimal double float int uint long ulong short ushort object string void";
    private static final String MODIFYING = "public private protected internal static readonly const abstract virtual"
            + " override sealed extern unsafe volatile event async partial required implicit explicit";
    private static final String OTHER = "as await base break case catch checked class continue default delegate do else"
            + " enum false finally for foreach goto if in interface is lock namespace new null operator out params ref"
            + " return sizeof struct switch this throw true try typeof unchecked using while";

    static final Set<String> TYPES = words(BUILT_IN);
    static final Set<String> MODIFIERS = words(MODIFYING);

    /** Those that name neither a type nor a variable. */
    static final Set<String> RESERVED = words(OTHER);

    /** Those that go on with an expression, though they may be names elsewhere. */
    static final Set<String> JOINING = words("as is switch and or when with");

    static final Set<String> ALL = words(BUILT_IN + " " + MODIFYING + " " + OTHER + " var get set yield nameof record");

    private Keywords() {}

    private static Set<String> words(String text) {
        return Set.of(text.split(" ", -1));
    }
}
