package dtlab.core.script.value;

/** A {@code ref} or {@code out} argument. What it holds after the call is stored back. */
public final class Cell {
    private Object value;

    public Cell(Object value) {
        this.value = value;
    }

    public Object get() {
        return value;
    }

    public void set(Object next) {
        value = next;
    }
}
