package dtlab.core.script.vm;

/** What a script has thrown, on its way through built-in code to a handler. */
final class Thrown extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Object value;

    Thrown(Object value) {
        super(null, null, false, false);
        this.value = value;
    }
}
