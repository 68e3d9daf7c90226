package dtlab.core.script.value;

/** A script's null, nil, None or undefined. */
public enum Nil {
    NIL
}
